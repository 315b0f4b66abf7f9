"""The playbook file format. docs/playbook-files.md describes it."""

import json
from typing import Any

import yaml

from rules.authoring.checking import CheckResult, check_document
from rules.authoring.documents import Document, unprefixed
from rules.authoring.faults import Fault
from rules.library import DEFAULT_GAME
from rules.schema.playbook import Playbook
from sheets.common.refusals import Unreadable
from sheets.transfer.decoding import path_text
from sheets.transfer.format import check_version
from sheets.transfer.yaml_text import lines_of

FORMAT = "woa-playbook"
VERSION = 1


def _file(document: Document) -> Document:
    return {"format": FORMAT, "version": VERSION, **document}


def playbook_json(document: Document) -> str:
    return json.dumps(_file(document), indent=2, ensure_ascii=False) + "\n"


def playbook_yaml(document: Document) -> str:
    plain = json.loads(playbook_json(document))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)


def is_playbook(data: object) -> bool:
    """A file written by hand may leave out `format` and `version`."""
    if not isinstance(data, dict):
        return False
    return bool(data["format"] == FORMAT) if "format" in data else "hp" in data and "advanced_moves" in data


def _without_nulls(value: Any) -> Any:
    """An empty YAML key is null, and means that it was left out. Only a pick's `max` can be null."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None or key == "max"}
    return [_without_nulls(each) for each in value] if isinstance(value, list) else value


def check_playbook(data: dict[str, Any]) -> CheckResult:
    check_version({"version": data.get("version", VERSION)}, VERSION)
    document = {
        key: value for key, value in data.items() if key not in ("format", "version", "id", "$schema")
    }
    return check_document({"game": DEFAULT_GAME} | unprefixed(_without_nulls(document), f"{data.get('id')}."))


def located(text: str, faults: list[Fault]) -> list[str]:
    lines = lines_of(text, (fault.path for fault in faults))
    messages = []
    for line, fault in zip(lines, faults, strict=True):
        message = f"{path_text(fault.path)}: {fault.message}"
        messages.append(f"Line {line}, {message}" if line else message)
    return messages


def refusal(messages: list[str]) -> Unreadable:
    more = f" And {len(messages) - 5} more." if len(messages) > 5 else ""
    return Unreadable(" ".join(messages[:5]) + more, "unplayable")


def json_schema() -> dict[str, Any]:
    schema = Playbook.model_json_schema()
    schema["properties"] |= {"format": {"const": FORMAT}, "version": {"const": VERSION}}
    schema["required"] = [name for name in schema["required"] if name not in ("id", "game")]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
