"""`/library`: what a GM prepares, hides and reveals."""
