"""Moves: from the name typed to the dice, the choices and their effects."""
