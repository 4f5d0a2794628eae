"""The commands, by group, and the one boundary where errors become exit codes."""
