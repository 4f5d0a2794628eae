"""The definitions of all commands, and the path from typed words to a command's answer."""
