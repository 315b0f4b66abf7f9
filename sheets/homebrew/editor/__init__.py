"""The playbook editor, whose forms are derived from the content schema."""
