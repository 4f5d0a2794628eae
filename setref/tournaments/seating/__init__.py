"""Who sits with whom. `rounds` is the way in."""
