"""`/roll`, `/odds`, `/macro` and `/table ask`."""
