"""What people read: every word and picture. It computes nothing."""
