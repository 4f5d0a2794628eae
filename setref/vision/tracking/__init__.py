"""Following cards from frame to frame, to find the takes. It has no clock, and sees no pixels."""
