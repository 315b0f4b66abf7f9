"""Behind an HTTPS proxy. The tests play the proxy, and send what it would."""

import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

from sheets.accounts import throttle
from tests.support.backups import fails
from tests.support.server import CHECKOUT, PATIENCE, environment, serving

PUBLIC = "https://sheets.example.org"
SETTINGS = {"WOA_PUBLIC_URL": PUBLIC, "WOA_TRUSTED_PROXIES": "127.0.0.1"}
PROXIED = {"Host": "sheets.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), **SETTINGS) as site:
        yield site


def ask(site, path, headers=PROXIED, form=None):
    with closing(HTTPConnection(urlsplit(site.url).netloc, timeout=PATIENCE)) as link:
        if form is None:
            link.request("GET", path, headers=headers)
        else:
            link.request(
                "POST", path, urlencode(form), headers | {"Content-Type": "application/x-www-form-urlencoded"}
            )
        reply = link.getresponse()
        reply.text = "" if path.endswith("/events/") else reply.read().decode()
        return reply


def cookies(reply):
    return "; ".join(each.partition(";")[0] for each in reply.headers.get_all("Set-Cookie"))


def test_djangos_deployment_check_finds_nothing(tmp_path):
    command = [sys.executable, CHECKOUT / "manage.py", "check", "--deploy"]
    done = subprocess.run(
        command, env=environment(WOA_DATA_DIR=str(tmp_path), **SETTINGS), capture_output=True, text=True
    )
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr


@pytest.mark.parametrize("host", ["sheets.example.org", "127.0.0.1:8000"])
def test_forms_links_and_streams_work_whether_or_not_the_proxy_keeps_the_host(site, host):
    headers = PROXIED | {"Host": host}
    page = ask(site, "/", headers)
    form = {
        "name": "The Deep",
        "csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', page.text)[1],
    }
    headers |= {"Cookie": cookies(page)}
    assert ask(site, "/campaigns/new/", headers | {"Origin": "https://other.example.org"}, form).status == 403
    begun = ask(site, "/campaigns/new/", headers | {"Origin": PUBLIC}, form)
    assert begun.status == 302 and "max-age=2592000" in begun.headers["Strict-Transport-Security"]
    assert all("Secure" in each for each in begun.headers.get_all("Set-Cookie") if "messages" not in each)
    headers |= {"Cookie": cookies(begun), "Accept-Encoding": "identity"}
    campaign = urlsplit(begun.headers["Location"]).path
    assert f"{PUBLIC}/join/" in ask(site, f"{campaign}open/invite/", headers).text
    assert json.loads(ask(site, "/api/v1/guests", headers, {}).text)["recovery_url"].startswith(PUBLIC)
    stream = ask(site, f"{campaign}events/", headers | {"Accept-Encoding": "gzip"})
    assert stream.headers["X-Accel-Buffering"] == "no" and "Content-Encoding" not in stream.headers


def test_plain_http_is_sent_to_https_but_for_the_health_check(site):
    moved = ask(site, "/about/", {})
    assert (moved.status, moved.headers["Location"]) == (301, f"{PUBLIC}/about/")
    assert "default-src" in moved.headers["Content-Security-Policy"]
    assert ask(site, "/healthz", {}).text == "ok"


def test_another_host_name_is_refused(site):
    assert ask(site, "/", PROXIED | {"Host": "other.example.org"}).status == 400


def after_too_many_guesses(site):
    """The statuses of the guesser who claims another address, and of someone who has one."""
    for _ in range(throttle.PER_ADDRESS):
        ask(site, "/recover/no/", PROXIED | {"HX-Request": "true"})
    chains = ("192.0.2.2, 192.0.2.1", "192.0.2.2")
    return [ask(site, "/recover/no/", PROXIED | {"X-Forwarded-For": each}).status for each in chains]


def test_the_clients_address_is_the_one_that_the_proxy_added(site):
    assert after_too_many_guesses(site) == [429, 404]


def test_no_proxy_is_believed_unless_it_is_named(tmp_path):
    with serving(tmp_path) as site:
        assert after_too_many_guesses(site) == [429, 429]


@pytest.mark.parametrize(
    "setting",
    [{"WOA_PUBLIC_URL": "sheets.example.org"}, {"DATABASE_URL": "woa"}, {"WOA_LOCK_TIMEOUT": "soon"}],
)
def test_a_bad_setting_is_named(tmp_path, setting):
    assert f"{next(iter(setting))} must" in fails(
        tmp_path, "serve", "--port", 0, "--data-dir", "data", **setting
    )
