"""Reads YAML that anyone may have written, and finds the line of a place in it."""

import re
from collections.abc import Iterable
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from sheets.common.fields import shown
from sheets.common.json_size import has_more_values
from sheets.common.refusals import TooLarge, Unreadable

MAX_CHARACTERS = 2_000_000
MAX_EVENTS = 100_000
_BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Loader(SafeConstructor, _BaseLoader):  # type: ignore[misc]
    """Knows only null, true, false and plain whole numbers, so that `No` and `1:30` stay text."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise Unreadable(f"Line {line} has a key that is not a word.")
            if key.value in found:
                raise Unreadable(f"Line {line} gives “{shown(key.value)}” a second time.")
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self.construct_mapping(value)
            else:
                found[key.value] = self.construct_object(value, deep=deep)
        return merged | found


for _tag, _pattern, _first in (
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", list("tTfF")),
    ("int", r"[-+]?(0|[1-9][0-9]{0,14})", list("-+0123456789")),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), _first)


def _check_before_loading(text: str, max_depth: int) -> None:
    """Weighs the text with its aliases spelt out, before anything is built from it."""
    weights: dict[str, int] = {}
    open_nodes: list[tuple[str | None, int]] = []
    total = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if getattr(event, "tag", None):
            raise Unreadable(
                f"Line {line} has a YAML tag, which is not allowed. Put text that starts with ! in quotes."
            )
        anchor = getattr(event, "anchor", None)
        if anchor and anchor in weights and not isinstance(event, yaml.AliasEvent):
            raise Unreadable(f"Line {line} gives the anchor “&{shown(anchor)}” a second time.")
        if isinstance(event, yaml.DocumentStartEvent):
            weights.clear()
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in weights:
                raise Unreadable(
                    f"Line {line} has an alias to nothing. Put text that starts with * in quotes."
                )
            total += weights[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            total += len(event.value) + 1
            weights[event.anchor or ""] = len(event.value) + 1
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, total))
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            weights[anchor or ""] = total - before
        if len(open_nodes) > max_depth:
            raise Unreadable(f"Line {line} is nested more than {max_depth} deep, which is the limit.")
        if total > MAX_CHARACTERS or count > MAX_EVENTS:
            raise TooLarge(f"By line {line} the YAML, with aliases spelt out, is over 2 MB or 100,000 parts.")


def _hint(text: str, line: int) -> str:
    """For the slips that cannot be seen, or that the parser's own words do not explain."""
    lines = text.splitlines()[max(line - 1, 0) : line + 1] or [""]
    if lines[-1].lstrip(" ").startswith("\t"):
        return " Indent with spaces, not tabs."
    if any("\xa0" in each for each in lines):
        return " There is a no-break space on this line or the last. Type an ordinary one."
    return " Put text that holds a colon in quotes." if lines[-1].count(": ") > 1 else ""


def read_yaml(text: str, max_depth: int) -> Any:
    """Several documents in one file come as a list."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge("A YAML file can be 2 MB at most.")
    try:
        _check_before_loading(text, max_depth)
        documents = [each for each in yaml.load_all(text, _Loader) if each is not None]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f"Line {mark.line + 1}, column {mark.column + 1}" if mark else "The file"
        # The C parser reads ahead, and so can meet its own limit before we meet ours.
        if "nesting depth" in (error.problem or ""):
            raise Unreadable(f"{where} is nested more than {max_depth} deep, which is the limit.") from None
        hint = _hint(text, mark.line) if mark else ""
        raise Unreadable(f"{where} is not valid YAML or JSON: {error.problem}.{hint}") from None
    except (yaml.YAMLError, UnicodeError):
        raise Unreadable("This is not a text file. JSON or YAML was expected.") from None
    return documents[0] if len(documents) == 1 else documents


def lines_of(text: str, paths: Iterable[tuple[str | int, ...]]) -> list[int]:
    """For a text that has been read already, as YAML or JSON. A missing field gets its parent's line."""
    is_small = len(text) <= MAX_CHARACTERS and not has_more_values(text, MAX_EVENTS // 2)
    try:
        root = yaml.compose(text.replace("\t", " "), _Loader) if is_small else None
    except (yaml.YAMLError, UnicodeError):
        root = None
    lines = []
    for path in paths:
        node, line = root, 1 if root else 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                marker, node = next((pair for pair in node.value if pair[0].value == step), (None, None))
            else:
                within = (
                    isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value)
                )
                marker = node = node.value[step] if node and within else None
            line = marker.start_mark.line + 1 if marker else line
        lines.append(line)
    return lines
