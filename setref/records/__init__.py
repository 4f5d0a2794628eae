"""Games as data: the stored facts, the JSON export, and the other formats."""
