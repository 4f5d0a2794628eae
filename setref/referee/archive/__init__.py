"""Work on all the stored games at once."""
