"""A form as it stands on a page that is never redrawn, to fill in and send as a browser would."""

from collections import defaultdict
from uuid import uuid4

from bs4 import BeautifulSoup

from tests.support.checks import everything_stored


class DrawnForm:
    def __init__(self, visitor, url, command, /, **hidden):
        """The page's first form for this command that has these hidden fields."""
        self.browser = visitor.browser
        self.page = BeautifulSoup(self.browser.get(url).text, "html.parser")
        wanted = {"command": command, **hidden}.items()
        self.form = next(
            form
            for form in self.page.select("form")
            if all(form.find("input", attrs={"name": name, "value": value}) for name, value in wanted)
        )

    def _controls(self, *tags):
        outside = self.page.find_all(tags, form=self.form["id"]) if self.form.has_attr("id") else []
        return [*self.form.find_all(tags), *outside]

    def tick(self, *values, on=True):
        for value in values:
            box = next(
                each
                for each in self._controls("input")
                if each.get("type") in ("checkbox", "radio") and value in (each["value"], each["name"])
            )
            for other in self._controls("input") if box["type"] == "radio" else [box]:
                if other["name"] == box["name"]:
                    other.attrs.pop("checked", None)
            if on:
                box["checked"] = ""
        return self

    def untick(self, *values):
        return self.tick(*values, on=False)

    def type(self, name, text, nth=-1):
        [each for each in self._controls("input", "textarea") if each.get("name") == name][nth]["value"] = (
            text
        )
        return self

    def send(self, button="", scripted=False):
        """`button` is some of the words on the one that is pressed."""
        data = defaultdict(list)
        for each in self._controls("input", "textarea"):
            if each.get("type") not in ("checkbox", "radio") or each.has_attr("checked"):
                data[each["name"]].append(each.get("value", each.text.removeprefix("\n")))
        for each in self._controls("select"):
            option = each.find("option", selected=True) or each.find("option")
            data[each["name"]].append(option.get("value", option.text))
        if button:
            pressed = next(each for each in self._controls("button") if button in each.text)
            data[pressed["name"]].append(pressed["value"])
        headers = {"Idempotency-Key": uuid4().hex} | ({"HX-Request": "true"} if scripted else {})
        return self.browser.post(self.form["action"], data, headers=headers)

    def save(self, button=""):
        response = self.send(button)
        assert response.status_code == 302, response.text
        return self

    def refused(self, button=""):
        """The message of a 409 that changed nothing."""
        before = everything_stored()
        response = self.send(button, scripted=True)
        assert response.status_code == 409, response.text
        assert everything_stored() == before
        return response.json()["message"]
