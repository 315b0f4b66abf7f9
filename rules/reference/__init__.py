"""The rules reference: a game set out as a book, and a search of it."""
