"""The one path of every action: load, act, render, write, commit."""
