"""Questions for learning SET, and the marking of answers. It has no words and no screen."""
