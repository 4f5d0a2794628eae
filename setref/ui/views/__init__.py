"""What each answer looks like, as styled lines and grids."""
