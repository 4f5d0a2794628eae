"""From what the frames showed to takes. It has no clock, and sees no pixels."""
