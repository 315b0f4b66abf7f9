"""Every route and method, as everyone."""

import re
from copy import deepcopy

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from sheets.accounts import identity
from tests.support.checks import everything_stored
from tests.support.play import picture
from tests.support.routes import PASSWORD, ROUTES, placeholders, routes

NOTES = "The duke is my father"


def send(client, method, path, body, values):
    if isinstance(body, dict):
        body = {
            name: SimpleUploadedFile("me.png", each) if isinstance(each, bytes) else values.get(each, each)
            for name, each in body.items()
        }
    cookies = deepcopy(client.cookies)
    if path.startswith("/api/") and method != "GET":
        response = getattr(client, method.lower())(path, body, "application/json")
    else:
        response = client.post(path, body) if method == "POST" else client.generic(method, path)
    client.cookies = cookies
    return response.status_code, response.getvalue()


def test_every_route_answers_each_person_as_it_should_and_a_refusal_changes_nothing(
    campaign, ada, bo, stranger
):
    assert set(routes(get_resolver().url_patterns)) == set(ROUTES)
    ada.do("set_text", field="notes", value=NOTES)
    ada.visitor.script.put(f"/api/v1/characters/{ada.id}/portrait", picture(kind="PNG"))
    identity.set_credentials(ada.visitor.player, "owner", PASSWORD)
    people = {
        "owner": ada.visitor,
        "GM": campaign.gm,
        "member": bo.visitor,
        "stranger": stranger,
        "anon": None,
    }
    values, nobody, wrong = placeholders(campaign, ada), Client(), []
    before = everything_stored()
    for route, methods in ROUTES.items():
        path = re.sub("|".join(values), lambda found: values[found[0]], f"/{route}")
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
            row = methods.get(method, (405,) * 5)
            statuses, body = row if len(row) == 2 else (row, {})
            for (who, visitor), expected in zip(people.items(), statuses, strict=True):
                client = getattr(visitor, "script" if route.startswith("api/") else "browser", nobody)
                with transaction.atomic():
                    status, content = send(client, method, path, body, values)
                    # What should write is rolled back. Anything else is left, for the check below to find.
                    transaction.set_rollback(status < 400 and method != "GET")
                if status != expected:
                    wrong.append(f"{method} /{route} as {who}: {status}, not {expected}")
                if who != "owner" and NOTES.encode() in content:
                    wrong.append(f"{method} /{route} shows the notes to {who}")
        assert everything_stored() == before, f"A read or a refused write of /{route} changed something"
    assert wrong == []
