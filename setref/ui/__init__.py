"""What people read: every word and picture, and the live console. It computes nothing."""
