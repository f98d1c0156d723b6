"""A fight, round by round."""
