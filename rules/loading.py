"""Reads the built-in content files."""

from pathlib import Path
from typing import Any

import yaml

from rules.schema.game import GameData
from rules.schema.playbook import Playbook

DATA = Path(__file__).parent / "data"
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _read(path: Path) -> dict[str, Any]:
    document: dict[str, Any] = yaml.load(path.read_text("utf-8"), _Loader)
    return document


def parse_playbook(document: dict[str, Any]) -> Playbook:
    return Playbook.model_validate(document, context={"namespace": document.get("id")})


def load_playbook(path: Path) -> Playbook:
    return parse_playbook(_read(path))


def load_playbooks(game: str) -> tuple[Playbook, ...]:
    return tuple(load_playbook(path) for path in sorted((DATA / game / "playbooks").glob("*.yaml")))


def read_folder(folder: Path) -> dict[str, Any]:
    """The files of a folder each hold some of one document's top-level keys."""
    return {key: value for path in folder.glob("*.yaml") for key, value in _read(path).items()}


def load_game(game: str) -> GameData:
    return GameData.model_validate(read_folder(DATA / game), context={"namespace": game})
