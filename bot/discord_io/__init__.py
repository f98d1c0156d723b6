"""Everything that knows Discord: the client, the command tree, embeds and clicks."""
