"""The pages of one table, and the taps that they take."""
