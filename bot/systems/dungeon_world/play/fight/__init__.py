"""Monsters, their attacks and the tracker."""
