"""schemathesis on the API's own schema, with requests that keep to it and requests that break it.

Each command is an operation of its own, and real ids are put in so that requests get past the lookups.
WOA_FUZZ=N makes it a longer hunt: N tries of each kind at each operation, in each game, with a new seed.
"""

import os
import re
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from random import Random
from unittest import SkipTest

import pytest
import schemathesis
from django.db import connection, transaction
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from requests import Request
from schemathesis import GenerationMode

from rules.library import game_ids
from sheets.campaigns.prep.fields import FIELDS
from tests.support.campaigns import CampaignClient
from tests.support.command_examples import example_wizard
from tests.support.freebooters import freebooter
from tests.support.play import bond, picture

TRIES = int(os.environ.get("WOA_FUZZ", 2))
IS_A_HUNT = "WOA_FUZZ" in os.environ
SEED = int.from_bytes(os.urandom(4)) if IS_A_HUNT else 1
# The lists whose ids a field takes, where its own name does not say.
SOURCES = {
    "to": "character spell follower",
    "ate": "character",
    "drive": "character",
    "prayed": "character",
    "with": "character",
    "bond_with": "bond character",
    "helper": "follower",
    "patient": "follower",
    "weapon": "item",
    "ration": "item",
    "foe": "fight",
    "ware": "equipment",
    "feature": "move spell",
    "value": "option",
    "use": "move",
    "change": "history",
    "before": "history",
    "id": "threat monster npc place",
}


def singular(name):
    return re.sub("ies$", "y", name.removesuffix("_id")).removesuffix("s")


def gather(known, name, data):
    if isinstance(data, list):
        for each in data:
            gather(known, name, each)
    elif isinstance(data, dict):
        if isinstance(data.get("id"), str):
            known[singular(name)].append(data["id"])
        for key, each in data.items():
            gather(known, key, each)


def real_ids(gm, campaign, hero):
    game = hero.sheet["game"]
    known = defaultdict(list, game=[game], invite=[campaign.state["invite"]], campaign=[campaign.id])
    known.update(paper=["a4"], format=["yaml"], formula=["2d6"], stat=["STR"], debility=["sick", "weak"])
    known.update(organisation=["horde"], size=["huge"], defence=["mail"], field=["name", "hp", "notes"])
    known.update(severity=["bruising"])
    for path in ("choices", "history"):
        gather(known, path, gm.get(f"/characters/{hero.id}/{path}").json())
    for path in (f"playbooks?game={game}", f"games/{game}/moves", f"games/{game}/equipment"):
        gather(known, path.rpartition("/")[2].partition("?")[0], gm.get(f"/{path}").json())
    gather(known, "prep", gm.get(f"/campaigns/{campaign.id}/prep").json())
    known["field"] += [name for kind in FIELDS.values() for name in kind.model_fields]
    gather(
        known,
        "roll",
        hero.do("roll", move="Hack and Slash" if game == "woa" else "Perceive", dice=[3, 4])["roll"],
    )
    gather(known, "character", hero.sheet)
    draft = campaign.seat(gm.draft(known["playbook"][0]), "Bo")
    gather(known, "choice", draft.sheet["choices"])
    known["character"] += [hero.id] * 3 + [draft.id]
    return known


def scene(gm, game):
    """A campaign, and a character with something of everything."""
    campaign = CampaignClient(gm, game)
    hero = campaign.seat(example_wizard(gm) if game == "woa" else freebooter(gm), "Ada")
    gm.script.put(f"/api/v1/characters/{hero.id}/portrait", picture(kind="PNG"))
    if game == "woa":
        bond(hero)
        for kind in ("threat", "npc", "place"):
            campaign.do("add_prep", kind=kind)
        ogre = campaign.do("add_prep", kind="monster", values={"answers": ["group", "huge", "mail"]})
        campaign.do("add_foes", monster=ogre["result"]["id"], count=2)
    return campaign, hero


def with_real_ids(data, known, chance, name=""):
    if isinstance(data, dict):
        return {key: with_real_ids(each, known, chance, key) for key, each in data.items()}
    if isinstance(data, list):
        return [with_real_ids(each, known, chance, name) for each in data]
    name = singular(name)
    ids = [each for source in (name, *SOURCES.get(name, "").split()) for each in known.get(source, ())]
    # These often take text or a fixed word, which is already right.
    odds = 0.3 if name == "value" or data in ("hp", "xp", "coins", "name", "notes", "loyalty") else 0.85
    return chance.choice(ids) if isinstance(data, str) and ids and chance.random() < odds else data


def operations(document):
    """Yields a name and an operation."""
    whole, commands = deepcopy(document), {}
    for path in [path for path in whole["paths"] if path.endswith("/commands")]:
        route = whole["paths"].pop(path)
        for body in route["post"]["requestBody"]["content"]["application/json"]["schema"]["oneOf"]:
            one = {"required": True, "content": {"application/json": {"schema": body}}}
            commands[f"{path} {body['title']}"] = {path: {"post": route["post"] | {"requestBody": one}}}
    for name, paths in {"": whole["paths"], **commands}.items():
        schema = schemathesis.openapi.from_dict(whole | {"paths": paths})
        for result in schema.get_all_operations():
            yield name or result.ok().label, result.ok()


def status_of(client, case):
    """Sends it through Django's test client, which keeps the test's transaction open."""
    parts = case.as_transport_kwargs(base_url="http://testserver")
    request = Request(**parts).prepare()
    kind = request.headers.get("Content-Type", "")
    return client.generic(request.method, request.path_url, request.body or b"", kind).status_code


def fuzz(operation, mode, tries, send):
    @seed(SEED)
    @settings(
        max_examples=tries,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode))
    def run(case):
        send(case)

    # Some operations take nothing that could be wrong.
    with suppress(Unsatisfiable, SkipTest):
        run()


@pytest.mark.parametrize("game", game_ids() if IS_A_HUNT else ["woa"])
def test_no_request_is_a_server_error(gm, game, client, settings):
    settings.RATE_LIMITS = False
    known, chance = real_ids(gm, *scene(gm, game)), Random(SEED)
    gm.script.raise_request_exception = False
    statuses, errors = defaultdict(set), {}

    def send(case):
        for part in ("path_parameters", "query", "body"):
            setattr(case, part, with_real_ids(getattr(case, part), known, chance))
        with transaction.atomic():
            status = status_of(gm.script, case)
            transaction.set_rollback(status >= 400 or chance.random() < 0.8)
        statuses[name].add(status)
        if status >= 500:
            errors[name] = (case.path_parameters, case.query, case.body)

    for name, operation in operations(client.get("/api/v1/openapi.json").json()):
        with transaction.atomic():
            for mode in GenerationMode:
                fuzz(operation, mode, min(TRIES, 20) if "pdf" in name else TRIES, send)
            connection.check_constraints()
            transaction.set_rollback(True)
    assert errors == {}, f"With seed {SEED}"
    never_served = [name for name, seen in statuses.items() if 200 not in seen]
    assert len(never_served) < len(statuses) * 0.6, never_served
