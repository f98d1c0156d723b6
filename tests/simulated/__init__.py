"""The real client under simcord, a Discord simulator that others wrote."""
