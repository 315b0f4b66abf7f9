"""The Django app: storage, commands, pages and the API."""
