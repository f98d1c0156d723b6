"""Listed spells: learning them, what they do, and the card that manages them."""
