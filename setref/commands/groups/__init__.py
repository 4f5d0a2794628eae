"""The definitions of the commands: a module for each heading of the help."""
