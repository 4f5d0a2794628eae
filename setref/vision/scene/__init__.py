"""Reading one frame after another: what has moved, and what is hidden or bare."""
