"""A GM and players at a real server, set up through its API."""


class Member:
    def __init__(self, site):
        self.site = site
        identity = site.api("/guests", {})
        self.token, self.recovery_url = identity["token"], identity["recovery_url"]

    def api(self, path, body=None):
        return self.site.api(path, body, self.token)

    def do(self, command, /, **fields):
        return self.api(f"{self.path}/commands", {"command": command, **fields})

    def listen(self, path=None):
        """Once this returns, the stream misses nothing."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.site.open(f"/api/v1{path or self.path}/events", headers=headers)

    def opens(self, page, path=None):
        page.request.post(self.recovery_url, max_redirects=0)
        page.goto(f"{path or self.path}/")
        return page


class Gm(Member):
    def __init__(self, site):
        super().__init__(site)
        campaign = self.api("/campaigns", {"name": "The Sunken Keep"})
        self.path, self.invite = f"/campaigns/{campaign['id']}", campaign["invite"]


class Player(Member):
    def __init__(self, gm, name, playbook="fighter", level=1):
        super().__init__(gm.site)
        self.id = self.api("/characters", {"playbook": playbook})["id"]
        self.path = f"/characters/{self.id}"
        self.do("make_ready", level=level, seed=1)
        self.do("set_text", field="name", value=name)
        self.api(f"/invites/{gm.invite}", {"character": self.id})
