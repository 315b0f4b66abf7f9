"""A party of six at level 10, and the requests that are timed against it."""

import json
import re
import secrets
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import count, cycle
from time import perf_counter
from urllib.parse import urlencode, urlsplit

from tests.support.server_clients import LiveGm, LivePlayer

PLAYBOOKS = ("wizard", "fighter", "ranger", "cleric", "thief", "bard")


class TimedClient:
    """One kept-alive connection, which asks as a browser does. Each request returns the seconds it took."""

    def __init__(self, visitor):
        self.visitor, self.cookies, self.body = visitor, SimpleCookie(), b""
        self.connection = HTTPConnection(urlsplit(visitor.site.url).netloc)
        self.send("POST", urlsplit(visitor.recovery_url).path)
        self.send("GET", "/", **{"Accept-Encoding": "identity"})
        self.csrf = re.search(rb'csrfmiddlewaretoken" value="(\w+)', self.body)[1].decode()

    def send(self, method, path, body=b"", **headers):
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        headers = {"Accept-Encoding": "gzip", "Cookie": cookies} | headers
        start = perf_counter()
        self.connection.request(method, path, body if method == "POST" else None, headers)
        response = self.connection.getresponse()
        self.body = response.read()
        took = perf_counter() - start
        assert response.status < 400, (path, response.status, self.body[:300])
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return took

    def get(self, path):
        return self.send("GET", path)

    def tap(self, path, **fields):
        headers = {
            "HX-Request": "true",
            "Idempotency-Key": secrets.token_hex(),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return self.send(
            "POST", path, urlencode(fields | {"csrfmiddlewaretoken": self.csrf}).encode(), **headers
        )

    def call(self, path, **fields):
        headers = {"Authorization": f"Bearer {self.visitor.token}", "Idempotency-Key": secrets.token_hex()}
        return self.send("POST", f"/api/v1{path}/commands", json.dumps(fields).encode(), **headers)


class Scenario:
    """Each request meets a character that has just changed, so none is a mere repeat of the last."""

    def __init__(self, site):
        self.gm = LiveGm(site)
        party = [LivePlayer(self.gm, playbook.title(), playbook, level=10) for playbook in PLAYBOOKS]
        for player, other in zip(party, party[1:] + party[:1], strict=True):
            for text in ("I trust ___.", "___ owes me."):
                player.do("add_bond", text=text, **{"with": other.id})
            player.do("add_follower", name="Pip")
            player.do("roll", move="Parley")
        self.player = party[0]
        self.path = self.player.path
        self.draft = "/characters/" + self.player.api("/characters", {"playbook": "wizard"})["id"]
        drives = self.player.api("/playbooks/wizard")["drives"]
        self.drives, self.names = cycle(each["id"] for each in drives), map(str, count())
        asked = next(each for each in self.player.api(self.draft)["choices"] if each["id"] == "move")
        self.moves = cycle(each["id"] for each in asked["options"] if each["available"])
        self.phone, self.laptop = TimedClient(self.player), TimedClient(self.gm)

    def bare(self):
        """Asked twice, so that it is as warm as the taps are."""
        self.phone.get("/bare/")
        return self.phone.get("/bare/")

    def heal(self):
        self.phone.call(self.path, command="adjust", field="hp", by=99)

    def damage_page(self):
        self.heal()
        return self.phone.tap(f"{self.path}/open/harm/", command="take_damage", amount=7)

    def damage_api(self):
        self.heal()
        return self.phone.call(self.path, command="take_damage", amount=7)

    def roll_page(self):
        return self.phone.tap(f"{self.path}/open/move/", command="roll", move="woa.defy-danger", stat="INT")

    def roll_api(self):
        return self.phone.call(self.path, command="roll", move="woa.defy-danger", stat="INT")

    def rename_draft(self):
        """Makes the next choice give a build that the server has never seen."""
        self.phone.call(self.draft, command="answer", choice="name", value=next(self.names))

    def choice_page(self):
        self.rename_draft()
        fields = {"command": "answer", "choice": "drive", "partial": 1, "value[]": next(self.drives)}
        return self.phone.tap(f"{self.draft}/build/drive/", **fields)

    def move_page(self):
        self.rename_draft()
        fields = {"command": "answer", "choice": "move", "partial": 1, "value[]": next(self.moves)}
        return self.phone.tap(f"{self.draft}/build/advanced/", **fields)

    def choice_api(self):
        self.rename_draft()
        return self.phone.call(self.draft, command="answer", choice="drive", value=[next(self.drives)])

    def sheet(self):
        self.damage_api()
        return self.phone.get(f"{self.path}/")

    def party(self):
        self.damage_api()
        return self.laptop.get(f"{self.gm.path}/")

    def sheet_afresh(self):
        """As after a level-up or a restart, when nothing of the sheet has been drawn before."""
        self.phone.call(self.path, command="set_text", field="name", value=next(self.names))
        return self.phone.get(f"{self.path}/")


def fill_up(database, character_id, characters, lines):
    """Copies a character with all its rows many times over, and lengthens the original's history."""

    def copy(table, column, times, **changed):
        names = [row[1] for row in db.execute(f"PRAGMA table_info(sheets_{table})")]
        values = [changed.get(name, f'"{name}"') for name in names]
        db.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times}) "
            f"INSERT INTO sheets_{table} SELECT {', '.join(values)} "
            f"FROM sheets_{table}, copies WHERE {column} = ?",
            [character_id],
        )

    fresh, owner = "lower('0' || substr(hex(randomblob(17)), 2))", "printf('%034x', n)"
    with closing(sqlite3.connect(database, timeout=60)) as db, db:
        copy(
            "character",
            "id",
            characters,
            id=owner,
            campaign_id="NULL",
            owner_id="(SELECT min(id) FROM sheets_player)",
        )
        for table in ("pick", "item", "follower", "bond", "tracker", "roll", "change"):
            copy(
                table,
                "character_id",
                characters,
                id=fresh,
                character_id=owner,
                campaign_id="NULL",
                request_id="NULL",
            )
        had = db.execute(
            "SELECT count(*) FROM sheets_change WHERE character_id = ?", [character_id]
        ).fetchone()[0]
        copy("change", "character_id", -(-lines // had), id=f"'00' || substr({fresh}, 3)", request_id="NULL")
