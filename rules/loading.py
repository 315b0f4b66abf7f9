"""Finds the games by their folders, and reads their files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from rules.errors import ContentError
from rules.game import Game
from rules.game_checks import mistakes_in
from rules.schema.game import GameData
from rules.schema.playbook import Playbook
from rules.schema.toolkit import Toolkit

M = TypeVar("M", bound=BaseModel)

DATA = Path(__file__).parent / "data"
RESERVED_PREFIXES = {"own": "players' write-ins", "draft": "a playbook that is being checked"}
"""What starts a content id, besides the id of a game or a playbook."""
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _read(path: Path) -> dict[str, Any]:
    with path.open(encoding="utf-8") as file:
        try:
            document = yaml.load(file, _Loader)
        except yaml.YAMLError as error:
            raise ContentError(path, str(error)) from None
    if not isinstance(document, dict):
        raise ContentError(path, "This must hold named fields.")
    return document


def _validated(model: type[M], document: dict[str, Any], namespace: str | None, place: Path) -> M:
    try:
        return model.model_validate(document, context={"namespace": namespace})
    except ValidationError as error:
        mistakes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors())
        raise ContentError(place, *mistakes) from None


def parse_playbook(document: dict[str, Any]) -> Playbook:
    return Playbook.model_validate(document, context={"namespace": document.get("id")})


def load_playbook(path: Path) -> Playbook:
    document = _read(path)
    return _validated(Playbook, document, document.get("id"), path)


def read_folder(model: type[M], folder: Path, namespace: str | None = None) -> M:
    """The files of a folder each hold some of one document's top-level keys."""
    document: dict[str, Any] = {}
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("*.yaml")):
        for key, value in _read(path).items():
            if key in files:
                raise ContentError(path, f"“{key}” is also in {files[key]}.")
            document[key], files[key] = value, path
    return _validated(model, document, namespace, folder)


def game_folders(roots: Iterable[Path]) -> list[Path]:
    """Each folder that holds YAML files is a game."""
    return [folder for root in roots for folder in sorted({path.parent for path in root.glob("*/*.yaml")})]


def load_game(folder: Path) -> Game:
    data = read_folder(GameData, folder, folder.name)
    if data.id != folder.name:
        raise ContentError(folder, f"id: “{data.id}” must be the folder's name.")
    if data.characters is None:
        raise ContentError(folder, "characters: this section is missing.")
    if mistakes := mistakes_in(data, data.characters):
        raise ContentError(folder, *mistakes)
    toolkit = read_folder(Toolkit, folder / "gm") if (folder / "gm").is_dir() else None
    return Game(data, toolkit)


def load_playbooks(folder: Path) -> dict[Path, Playbook]:
    """Those of the game in that folder, by file."""
    playbooks = {path: load_playbook(path) for path in sorted(folder.glob("playbooks/*.yaml"))}
    if not playbooks:
        raise ContentError(folder, "A game needs at least one file in playbooks/.")
    for path, playbook in playbooks.items():
        if playbook.game != folder.name:
            raise ContentError(path, f"game: “{playbook.game}” must be “{folder.name}”, as its folder is.")
    return playbooks


def _ids_in(content: GameData | Playbook) -> Iterator[tuple[str, str]]:
    """Each id with its kind. Games and playbooks are one kind, as each starts the ids of its content."""
    yield "game or playbook", content.id
    for pool in content.all_pools:
        yield "pool", pool.id
        yield from (("feature", feature.id) for feature in pool.features)
    if isinstance(content, GameData):
        yield from (("ware", ware.id) for shelf in content.equipment for ware in shelf.wares)


def refuse_clashes(contents: dict[Path, GameData | Playbook]) -> None:
    """An id is stored, and looked up, without its game. So it can mean only one thing in all of them."""
    places: dict[tuple[str, str], Path] = {}
    for place, content in contents.items():
        if content.id in RESERVED_PREFIXES:
            raise ContentError(place, f"The id “{content.id}” is kept for {RESERVED_PREFIXES[content.id]}.")
        for kind, content_id in _ids_in(content):
            if earlier := places.get((kind, content_id)):
                raise ContentError(place, f"The {kind} id “{content_id}” is already used in {earlier}.")
            places[kind, content_id] = place
