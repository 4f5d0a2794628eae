"""What several games add up to: matches, statistics and ratings."""
