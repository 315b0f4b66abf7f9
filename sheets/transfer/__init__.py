"""Export and import: files that people keep, edit and bring back."""
