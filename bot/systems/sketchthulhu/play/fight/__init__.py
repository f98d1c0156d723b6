"""A fight, from its foes and turns to its tracker."""
