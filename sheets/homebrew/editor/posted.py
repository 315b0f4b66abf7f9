"""Turns a posted form into part of a draft. What is wrong is kept as typed, for the checker to point at."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from django.http import QueryDict
from django.utils.text import slugify
from pydantic import TypeAdapter, ValidationError

from rules.schema.base import UNSTORABLE, Model
from rules.schema.playbook import Playbook
from sheets.common.fields import Whole
from sheets.common.refusals import Refusal
from sheets.homebrew.editor.shapes import WITH_COMMAS, Node, Shape, shapes_of, tag_field

_WHOLE: TypeAdapter[int] = TypeAdapter(Whole)


def garbled() -> Refusal:
    return Refusal("This form could not be read. Reload the page and try again.", "bad_form")


def clean(text: str) -> str:
    """Text pasted from a PDF often has control characters, which nobody can see to remove."""
    return UNSTORABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _number(text: str, stats: tuple[str, ...] = ()) -> int | str:
    try:
        return _WHOLE.validate_python(text)
    except ValidationError:
        return next((stat for stat in stats if stat.lower() == text.lower().removeprefix("+")), text)


class Reader:
    def __init__(self, form: QueryDict, request_key: str) -> None:
        self.form = form
        self.request_key = request_key

    def new_id(self, place: str, name: str = "") -> str:
        """Random, as the request's key is, but the same when the request is retried.

        It starts with the first name given, which is all that a sheet has to go on once a revision drops it.
        """
        stem = slugify(name.replace("_", " "))[:30].strip("-") or "unnamed"
        return f"{stem}--{sha256(f'{self.request_key} {place}'.encode()).hexdigest()[:8]}"

    def read(self, model: type[Model], names: Iterable[str], prefix: str = "") -> Node:
        """Fields that have their default are left out, as in any document."""
        node = {}
        for name in names:
            shape = shapes_of(model)[name]
            value = self._value(model, shape, prefix + name)
            if value != shape.default:
                node[name] = value
        return node

    def _value(self, model: type[Model], shape: Shape, key: str) -> Any:
        sent = [clean(each) for each in self.form.getlist(key)]
        text = sent[-1] if sent else ""
        if shape.kind == "part":
            entries = [
                self._part(shape, tag, f"{key}.{at}." if shape.many else f"{key}.")
                for at, tag in enumerate(sent)
            ]
            return entries if shape.many else next(iter(entries), None)
        if shape.kind == "id":
            return text or self.new_id(key, model.__name__.removeprefix("Grant"))
        if shape.kind == "flag":
            return bool(text)
        if shape.many and shape.kind == "number":
            return [_number(each) for each in re.findall(r"[^\s,]+", text)]
        if shape.many and shape.kind == "line":
            # Names are often pasted from a book, as one line with commas.
            is_pasted = shape.name in ("names", "epithets") and "\n" not in text and text.count(",") > 1
            parts = re.split("[,\n]" if is_pasted or shape.name in WITH_COMMAS else "\n", text)
            lines = [line.strip() for line in parts if line.strip()]
            return (
                [slugify(line) or line for line in lines]
                if (model, shape.name) == (Playbook, "tags")
                else lines
            )
        if shape.many:
            return list(dict.fromkeys(filter(None, sent)))
        if not text:
            is_words = shape.kind in ("line", "text")
            return None if shape.nullable else "" if is_words else shape.default
        if shape.name == "trigger":
            return text.rstrip(", ")
        if shape.name == "tagged":
            return slugify(text) or text
        if shape.name in ("damage", "dice"):
            return re.sub("^d", "1d", text.lower().replace(" ", "").replace("−", "-"))
        return _number(text, shape.options) if shape.kind in ("number", "value") else text

    def _part(self, shape: Shape, tag: str, prefix: str) -> Node:
        if tag not in shape.models:
            raise garbled()
        model = shape.models[tag]
        field = tag_field(model)
        return ({field: tag} if field else {}) | self.read(model, shapes_of(model), prefix)

    def blank(self, shape: Shape, tag: str, place: str) -> Node:
        """A new entry for a list: what an empty form reads as, with the first of each option it must have."""
        node = Reader(QueryDict(), self.request_key)._part(shape, tag, f"{place}.new.")
        for each in shapes_of(shape.models[tag]).values():
            if each.required and each.kind == "option" and not each.many:
                node[each.name] = each.options[0]
            elif each.required and each.kind in ("number", "value") and not each.many:
                node[each.name] = 1
        if tag == "pick":
            del node["max"]
        return node
