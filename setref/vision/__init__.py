"""Reading cards from pictures and video. This needs the `camera` extra, and keeps no score."""
