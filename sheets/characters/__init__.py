"""Characters: loading one, the commands that change it, its history and its review."""
