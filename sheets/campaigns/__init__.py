"""Campaigns: joining, what a GM sees, and what a GM can do."""
