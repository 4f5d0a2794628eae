"""The HTML files that setref writes. Each is one page, which loads nothing from anywhere else."""
