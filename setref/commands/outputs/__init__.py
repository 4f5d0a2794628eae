"""What commands write: the files of `-o`, and their formats."""
