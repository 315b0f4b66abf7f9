"""The server around Django: processes, request bodies and event streams."""
