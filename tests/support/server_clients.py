"""A GM and players at a real server, set up through its API."""

import socket
from urllib.parse import urlsplit

from tests.support.server import PATIENCE


class LiveVisitor:
    """A guest. Its `path` is that of its latest character, or of a GM's campaign."""

    def __init__(self, site):
        self.site = site
        identity = site.api("/guests", {})
        self.token, self.recovery_url = identity["token"], identity["recovery_url"]

    def api(self, path, body=None):
        return self.site.api(path, body, self.token)

    def do(self, command, /, **fields):
        return self.api(f"{self.path}/commands", {"command": command, **fields})

    def draft(self, playbook="fighter"):
        self.id = self.api("/characters", {"playbook": playbook})["id"]
        self.path = f"/characters/{self.id}"

    def hero(self, playbook="fighter", level=1):
        self.draft(playbook)
        self.do("make_ready", level=level, seed=1)

    @property
    def sheet(self):
        return self.api(self.path)

    def listen(self, path=None):
        """Once this returns, the stream misses nothing."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.site.open(f"/api/v1{path or self.path}/events", headers=headers)

    def opens(self, page, path=None, below=""):
        page.request.post(self.recovery_url, max_redirects=0)
        page.goto(f"{path or self.path}/{below}")
        return page


class LiveGm(LiveVisitor):
    def __init__(self, site):
        super().__init__(site)
        campaign = self.api("/campaigns", {"name": "The Sunken Keep"})
        self.path, self.invite = f"/campaigns/{campaign['id']}", campaign["invite"]


class LivePlayer(LiveVisitor):
    def __init__(self, gm, name, playbook="fighter", level=1):
        super().__init__(gm.site)
        self.hero(playbook, level)
        self.do("set_text", field="name", value=name)
        self.api(f"/invites/{gm.invite}", {"character": self.id})


def begin_request(player, framing, body=b""):
    link = socket.create_connection(("127.0.0.1", urlsplit(player.site.url).port), PATIENCE)
    head = f"POST /api/v1{player.path}/commands HTTP/1.1\r\nHost: localhost\r\n"
    link.sendall(f"{head}Authorization: Bearer {player.token}\r\n{framing}\r\n\r\n".encode() + body)
    return link
