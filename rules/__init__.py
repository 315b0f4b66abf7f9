"""The rules of the games, as data and pure functions."""
