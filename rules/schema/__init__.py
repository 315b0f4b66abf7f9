"""The frozen pydantic models that all content passes through."""
