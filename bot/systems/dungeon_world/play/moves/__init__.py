"""Moves: from the name typed to the dice and the choices after them."""
