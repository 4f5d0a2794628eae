"""A game as it is played live: the call, its clock and the waiting offers. It has no screen."""
