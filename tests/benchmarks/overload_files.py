"""The overload benchmark's rows for exports, imports and long lists of playbooks."""

import json
from base64 import b64encode
from functools import cache
from http.cookiejar import CookieJar
from io import BytesIO
from random import Random
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from PIL import Image

from sheets.common import limits
from tests.benchmarks.overload_rows import Call, party_file, prose, row
from tests.support.monsters import OGRE
from tests.support.playbooks import addon, copy_of
from tests.support.server_clients import LiveGm, LiveVisitor

SET_UP_SECONDS = 900


def fetch(visitor, path, body=None):
    headers = {"Authorization": f"Bearer {visitor.token}", "Content-Type": "application/octet-stream"}
    with visitor.site.opener.open(
        Request(visitor.site.url + path, body, headers), timeout=SET_UP_SECONDS
    ) as reply:
        return reply.read()


def encoded(file):
    return json.dumps(file, ensure_ascii=False).encode()


def importing(site, body):
    return Call(LiveVisitor(site), "/api/v1/imports", "POST", body)


def empty_campaign(site, **fields):
    gm = LiveGm(site)
    file = gm.api(f"{gm.path}/export")
    return file | {"campaign": file["campaign"] | fields}


def full_sheets(site):
    tags = [f"tag {at} of thirty" for at in range(30)]
    return party_file(
        site,
        notes=prose(limits.MAX_NOTES),
        granted=[],
        items=[{"name": f"{at} {prose(70)}", "tags": tags} for at in range(limits.MAX_ITEMS - 20)],
        followers=[{"name": "Porter", "moves": [prose(490)] * 20}] * (limits.MAX_FOLLOWERS - 1),
        bonds=[{"person": f"Friend {at}", "text": prose(490)} for at in range(limits.MAX_BONDS)],
        modifiers=[{"kind": "ongoing", "value": 1, "ask": prose(490)}] * limits.MAX_MODIFIERS,
    )


def full_prep(site):
    # One emoji makes Python keep the whole text at four bytes a character.
    text = prose(9_990) + "🐉"
    shared = {"description": text, "notes": text}
    kinds = {
        "threats": shared | dict.fromkeys(("portents", "cast", "stakes", "custom_move"), text),
        "monsters": shared | {"answers": OGRE, "moves": text, "qualities": text},
        "npcs": shared,
        "places": shared,
    }
    return empty_campaign(site, prep={kind: [each] * limits.MAX_OF_A_KIND for kind, each in kinds.items()})


def noisy_portraits(site):
    file = party_file(site)
    for at, character in enumerate(file["characters"]):
        picture = BytesIO()
        Image.frombytes("RGB", (640, 640), Random(at).randbytes(640 * 640 * 3)).save(
            picture, "JPEG", quality=85
        )
        character["portrait"] = b64encode(picture.getvalue()).decode()
    return file


def with_homebrew(site, document, count):
    document = {key: value for key, value in document.items() if key not in ("format", "version", "id")}
    playbooks = [{"id": f"brew-{at}", "playbook": document} for at in range(count)]
    return empty_campaign(site, offers=[each["id"] for each in playbooks]) | {"playbooks": playbooks}


def many_addons(site):
    return with_homebrew(site, addon("move", name="Charm"), 101)


def many_playbooks(site):
    return with_homebrew(site, copy_of("wizard"), limits.MAX_HOMEBREW)


@cache
def stored(site, make):
    """The GM of a campaign made from that file, and its id."""
    gm = LiveVisitor(site)
    return gm, json.loads(fetch(gm, "/api/v1/imports", encoded(make(site))))["campaign"]


def exporting(site, make):
    gm, campaign = stored(site, make)
    return Call(gm, f"/api/v1/campaigns/{campaign}/export")


def reimporting(site, make):
    export = exporting(site, make)
    return importing(site, fetch(export.visitor, export.path))


def round_trip(name, make):
    row(f"Export {name}", 200)(lambda site: [exporting(site, make)])
    row(f"Import {name}", 200, seconds=120)(lambda site: [reimporting(site, make)])


round_trip("100 full sheets", full_sheets)
round_trip("2,000 full entries of prep", full_prep)
round_trip("100 noisy portraits", noisy_portraits)
round_trip("101 add-ons", many_addons)


@row("Four exports and four imports of that prep at once", 200, seconds=120)
def many_transfers(site):
    return [exporting(site, full_prep), reimporting(site, full_prep)] * 4


@row("Eight imports of 20 MB of empty lists at once", 413)
def empty_lists(site):
    return [importing(site, b"[" + b"[]," * (limits.MAX_FILE_BYTES // 3 - 1) + b"]")] * 8


@row("The gallery, home page and API's list with 500 playbooks", 200)
def long_lists(site):
    gm, _ = stored(site, many_playbooks)
    jar = CookieJar()
    build_opener(ProxyHandler({}), HTTPCookieProcessor(jar)).open(gm.recovery_url, b"").close()
    cookies = "; ".join(f"{each.name}={each.value}" for each in jar)
    return [Call(gm, path, cookies=cookies) for path in ("/playbooks/", "/", "/api/v1/playbooks")]
