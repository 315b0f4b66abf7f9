"""Adds games to the built-in ones, for one test."""

from pathlib import Path

from rules.loading import DATA

GAMES = Path(__file__).parents[1] / "fixtures" / "games"
"""Holds Wayfarers, a tiny game that is only YAML."""


def add_games(monkeypatch, root=GAMES):
    monkeypatch.setattr("rules.library.GAME_ROOTS", (DATA, root))
