"""Cubilete: dice, character sheets and fights for Discord."""
