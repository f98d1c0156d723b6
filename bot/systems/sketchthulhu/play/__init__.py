"""Checks, decisions, handlers and the tracker."""
