"""A game as it is played live: the call, its clock and the camera's takes. It has no words."""
