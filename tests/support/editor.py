"""Fills in the editor's forms as a browser with no scripts would."""

import re
from copy import deepcopy
from html.parser import HTMLParser

from bs4 import BeautifulSoup

from sheets.homebrew.publishing import create

_OTHER_OPTIONS = re.compile(r'(?<=</option>)<option value="[^"]*">[^<]*</option>|</?optgroup[^>]*>')


class EditorForm(HTMLParser):
    """What a page's form would send."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.open = {}, None
        start = max(html.find('<form id="draft"'), 0)
        self.feed(_OTHER_OPTIONS.sub("", html[start:].partition("</form>")[0]))

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.action = has["action"]
        elif tag == "input" and (has.get("type") != "checkbox" or "checked" in has):
            value = has.get("value", "on" if "checked" in has else "").replace("\n", "")
            self.fields.setdefault(has["name"], []).append(value)
        elif tag in ("select", "textarea"):
            self.open, self.values = tag, self.fields.setdefault(has["name"], [])
            self.values.append(None)
        elif tag == "option" and (self.values[-1] is None or "selected" in has):
            self.values[-1] = has["value"]

    def handle_data(self, data):
        if self.open == "textarea":
            self.values[-1] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag == self.open:
            self.open = None


class EditorClient:
    def __init__(self, visitor, draft):
        self.browser = visitor.browser
        self.homebrew = create(visitor.player, deepcopy(draft))
        self.url = f"/homebrew/{self.homebrew.id}/edit/"

    @property
    def draft(self):
        self.homebrew.refresh_from_db()
        return self.homebrew.draft

    def page(self, address="basics"):
        response = self.browser.get(f"{self.url}{address}/")
        assert response.status_code == 200, address
        return response.text

    def form(self, address="basics"):
        return EditorForm(self.page(address))

    def send(self, form, changes=None, press="save", **headers):
        return self.browser.post(form.action, form.fields | (changes or {}) | {"_do": press}, headers=headers)

    def findings(self):
        """Each error or piece of advice by its message, with the page and the field that it links to."""
        links = BeautifulSoup(self.page(), "html.parser").select("#findings li a")
        found = {}
        for link in links:
            url, _, anchor = link["href"].partition("#")
            address = url.removeprefix(self.url).rstrip("/") or "basics"
            assert f'id="{anchor}"' in self.page(address)
            found[link.parent.contents[-1].strip()] = (address, anchor.removeprefix("f-"))
        return found

    def edit(self, address, changes=None, press="save"):
        """The address of the page that it leads to."""
        response = self.send(self.form(address), changes, press)
        assert response.status_code == 302, response.text
        return response.url.partition("#")[0].removeprefix(self.url).rstrip("/")
