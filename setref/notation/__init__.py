"""What people type, read into the terms of the rules. It suggests, and never guesses."""
