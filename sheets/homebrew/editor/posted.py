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
from sheets.homebrew.editor.field_specs import WITH_COMMAS, DraftNode, FieldSpec, specs_of, tag_field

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


class PostedForm:
    def __init__(self, form: QueryDict, request_key: str) -> None:
        self.form = form
        self.request_key = request_key

    def new_id(self, place: str, name: str = "") -> str:
        """Random, as the request's key is, but the same when the request is retried.

        It starts with the first name given, which is all that a sheet has to go on once a revision drops it.
        """
        stem = slugify(name.replace("_", " "))[:30].strip("-") or "unnamed"
        return f"{stem}--{sha256(f'{self.request_key} {place}'.encode()).hexdigest()[:8]}"

    def read(self, model: type[Model], names: Iterable[str], prefix: str = "") -> DraftNode:
        """Fields that have their default are left out, as in any document."""
        node = {}
        for name in names:
            spec = specs_of(model)[name]
            value = self._value(model, spec, prefix + name)
            if value != spec.default:
                node[name] = value
        return node

    def _value(self, model: type[Model], spec: FieldSpec, key: str) -> Any:
        sent = [clean(each) for each in self.form.getlist(key)]
        text = sent[-1] if sent else ""
        if spec.kind == "part":
            entries = [
                self._part(spec, tag, f"{key}.{at}." if spec.many else f"{key}.")
                for at, tag in enumerate(sent)
            ]
            return entries if spec.many else next(iter(entries), None)
        if spec.kind == "id":
            return text or self.new_id(key, model.__name__.removeprefix("Grant"))
        if spec.kind == "flag":
            return bool(text)
        if spec.many and spec.kind == "number":
            return [_number(each) for each in re.findall(r"[^\s,]+", text)]
        if spec.many and spec.kind == "line":
            # Names are often pasted from a book, as one line with commas.
            is_pasted = spec.name in ("names", "epithets") and "\n" not in text and text.count(",") > 1
            parts = re.split("[,\n]" if is_pasted or spec.name in WITH_COMMAS else "\n", text)
            lines = [line.strip() for line in parts if line.strip()]
            return (
                [slugify(line) or line for line in lines]
                if (model, spec.name) == (Playbook, "tags")
                else lines
            )
        if spec.many:
            return list(dict.fromkeys(filter(None, sent)))
        if not text:
            is_words = spec.kind in ("line", "text")
            return None if spec.nullable else "" if is_words else spec.default
        if spec.name == "trigger":
            return text.rstrip(", ")
        if spec.name == "tagged":
            return slugify(text) or text
        if spec.name in ("damage", "dice"):
            return re.sub("^d", "1d", text.lower().replace(" ", "").replace("−", "-"))
        return _number(text, spec.options) if spec.kind in ("number", "value") else text

    def _part(self, spec: FieldSpec, tag: str, prefix: str) -> DraftNode:
        if tag not in spec.models:
            raise garbled()
        model = spec.models[tag]
        field = tag_field(model)
        return ({field: tag} if field else {}) | self.read(model, specs_of(model), prefix)

    def blank(self, spec: FieldSpec, tag: str, place: str) -> DraftNode:
        """A new entry for a list: what an empty form reads as, with the first of each option it must have."""
        node = PostedForm(QueryDict(), self.request_key)._part(spec, tag, f"{place}.new.")
        for each in specs_of(spec.models[tag]).values():
            if each.required and each.kind == "option" and not each.many:
                node[each.name] = each.options[0]
            elif each.required and each.kind in ("number", "value") and not each.many:
                node[each.name] = 1
        if tag == "pick":
            del node["max"]
        return node
