"""Who someone is, and how much they may do."""
