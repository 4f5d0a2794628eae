"""The HTML export: one page that needs nothing from anywhere else."""
