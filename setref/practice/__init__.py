"""Questions for learning SET, and the marking of their answers. Their wording is in `setref.ui`."""
