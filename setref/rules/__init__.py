"""The game itself: pure functions over facts, with no clock and no I/O."""
