"""The GM's toolkit: threats, monsters, treasure and random tables."""
