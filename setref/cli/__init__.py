"""The shell: its streams, typer, and the one boundary where errors become exit codes."""
