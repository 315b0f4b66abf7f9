"""The Content-Security-Policy is on every reply, and no page needs what it forbids."""

import re

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import get_resolver

from sheets.views import home
from tests.support.routes import placeholders, routes

STRICT = {
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}


def faults(reply):
    if set(reply.get("Content-Security-Policy", "").split("; ")) != STRICT:
        yield "its policy"
    if reply.get("Content-Type", "").startswith("text/html"):
        for tag in BeautifulSoup(reply.getvalue(), "html.parser").find_all():
            is_code = tag.name == "script" and not tag.get("src") and tag.get("type") != "application/json"
            loads = tag.get("src") or (tag.name == "link" and tag["href"]) or ""
            is_inline = any(re.match("on(?!ly)|hx-on|style$", name) for name in tag.attrs)
            if is_code or is_inline or tag.name == "style" or re.match("(https?:)?//", loads):
                yield str(tag)[:80]


def test_every_route_has_the_policy_for_a_gm_and_for_a_stranger(campaign, ada):
    values, wrong, statuses = placeholders(campaign, ada), {}, set()
    for route in routes(get_resolver().url_patterns):
        path = re.sub("|".join(values), lambda found: values[found[0]], f"/{route}")
        if "pdf" in route:
            path += "?paper=none"
        gm = campaign.gm.script if route.startswith("api/") else campaign.gm.browser
        for reply in (gm.get(path), Client(enforce_csrf_checks=True).post(path)):
            statuses.add(reply.status_code)
            wrong |= dict.fromkeys(faults(reply), path)
    assert wrong == {} and statuses >= {200, 302, 401, 403, 404, 405, 422}


def test_files_redirects_and_errors_have_it_too(db, monkeypatch):
    monkeypatch.setattr(home, "render", lambda *_: 1 / 0)
    client = Client(raise_request_exception=False)
    replies = [client.get(path) for path in ("/static/img/icon.svg", "/about", "/nowhere/", "/about/")]
    replies += [client.get("/", HTTP_HOST="not a host"), client.post("/", CONTENT_LENGTH=str(10**9))]
    assert [each.status_code for each in replies] == [200, 301, 404, 500, 400, 413]
    assert [fault for each in replies for fault in faults(each)] == []
