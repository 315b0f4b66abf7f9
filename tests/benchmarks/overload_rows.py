"""The rows of the overload benchmark.

A row is a function under `@row(name, *statuses)`, which gives the statuses that are right. It sets up what it
needs on the site, unmeasured, and returns the calls to measure. They are sent at once.
"""

import json
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from tests.benchmarks.scenario import PLAYBOOKS
from tests.support.playbooks import lamplighter
from tests.support.server_clients import LiveGm, LiveVisitor
from tests.support.webp import blank_webp


class Call(NamedTuple):
    visitor: LiveVisitor
    path: str
    method: str = "GET"
    body: bytes | None = None
    cookies: str = ""


class Row(NamedTuple):
    name: str
    statuses: tuple[int, ...]
    prepare: Callable
    seconds: int | None
    """How long it may take, where that is not the usual limit."""


ROWS = []


def row(name, *statuses, seconds=None):
    def add(prepare):
        ROWS.append(Row(name, statuses, prepare, seconds))
        return prepare

    return add


def prose(length):
    return " ".join(f"word{number}" for number in range(length // 5))[:length]


def hero(site, playbook="fighter", level=1):
    player = LiveVisitor(site)
    player.hero(playbook, level)
    return player


def pdf(visitor, path):
    return Call(visitor, f"/api/v1{path}/pdf")


def portrait(site, picture):
    player = hero(site)
    return Call(player, f"/api/v1{player.path}/portrait", "PUT", picture)


def photo(size, kind):
    file = BytesIO()
    Image.linear_gradient("L").convert("RGB").resize(size, Image.Resampling.NEAREST).save(file, kind)
    return file.getvalue()


@cache
def exported_heroes(site):
    """The export of each of six level 10 characters."""
    players = [hero(site, playbook, 10) for playbook in PLAYBOOKS]
    return [player.api(f"{player.path}/export") for player in players]


def party_file(site, **fields):
    """A campaign of 100 level 10 characters, each with these fields."""
    gm, parts = LiveGm(site), [each["characters"][0] for each in exported_heroes(site)]
    characters = [
        parts[at % len(parts)] | {"ref": f"c{at}", "name": f"Hero {at}"} | fields for at in range(100)
    ]
    return gm.api(f"{gm.path}/export") | {"characters": characters}


def party_pack(site, notes):
    gm = LiveVisitor(site)
    campaign = gm.api("/imports", party_file(site, notes=notes))["campaign"]
    return pdf(gm, f"/campaigns/{campaign}")


@row("The PDF of notes with 49,999 accents on one letter", 200)
def piled_accents(site):
    player = hero(site)
    player.do("set_text", field="notes", value="a" + "\u0301" * 49_999)
    return [pdf(player, player.path)]


@row("The PDF of 200 full threats", 413)
@cache
def full_threats(site):
    gm = LiveGm(site)
    texts = dict.fromkeys(
        ("description", "notes", "portents", "cast", "stakes", "custom_move"), prose(10_000)
    )
    for _ in range(200):
        gm.do("add_prep", kind="threat", values=texts)
    return [pdf(gm, f"{gm.path}/threats")]


@row("A party pack of 100 at level 10", 200)
@cache
def largest_party(site):
    return [party_pack(site, prose(2000))]


@row("A party pack of 100 with full notes", 413)
@cache
def full_notes(site):
    return [party_pack(site, prose(50_000))]


@row("The PDF of a playbook of 50 long bullet lists", 413)
@cache
def bullet_lists(site):
    author = LiveVisitor(site)
    moves = [{"id": f"list-{at}", "name": f"List {at}", "text": "- a\n" * 1500} for at in range(50)]
    made = author.api("/imports", lamplighter(format="woa-playbook", advanced_moves=moves))["playbooks"][0]
    return [pdf(author, f"/playbooks/{made['id']}")]


@row("A portrait: a JPEG of 200 megapixels", 200)
def largest_photo(site):
    return [portrait(site, photo((16_320, 12_240), "JPEG"))]


@row("A portrait: a PNG of 50 megapixels", 200)
def large_png(site):
    return [portrait(site, photo((8160, 6120), "PNG"))]


@row("A portrait: a tiny WebP of 108 megapixels", 413)
def huge_webp(site):
    return [portrait(site, blank_webp(12_000, 9_000))]


def portraits_import(site, picture):
    file = party_file(site, portrait=b64encode(picture).decode())
    return Call(LiveVisitor(site), "/api/v1/imports", "POST", json.dumps(file).encode())


@row("An import of 100 such portraits", 413, 422)
def huge_webps(site):
    return [portraits_import(site, blank_webp(12_000, 9_000))]


@row("An import of 100 portraits, each a tiny WebP of 30 megapixels", 413, 422)
def largest_webps(site):
    return [portraits_import(site, blank_webp(6000, 5000))]


@row("Twelve of those PDFs at once", 200, 413, 422)
def many_pdfs(site):
    return [*full_threats(site), *largest_party(site), *full_notes(site), *bullet_lists(site)] * 3
