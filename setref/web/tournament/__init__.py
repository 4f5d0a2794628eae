"""The pages of a tournament: for its host, its projector and each of its tables."""
