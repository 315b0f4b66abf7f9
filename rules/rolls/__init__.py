"""Rolls: what one offers, how it is made, and what comes of it."""
