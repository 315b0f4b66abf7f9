"""Porting by upload, and the limits that hold across all the files of one."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sheets.models import Homebrew
from tests.support.packs import move, tinker
from tests.support.playbooks import EXAMPLE


def upload(visitor, texts):
    files = [SimpleUploadedFile(f"{at}.db", text.encode()) for at, text in enumerate(texts)]
    return visitor.browser.post("/import/", {"file": files})


def test_a_ported_class_keeps_its_report(owner):
    upload(owner, map(json.dumps, [tinker(), move("Wind Up", requiresMove="<i>Lost Art</i>")]))
    ported = Homebrew.objects.get()
    for url in (f"/homebrew/{ported.id}/", f"/homebrew/{ported.id}/edit/"):
        html = owner.browser.get(url).text
        assert "Lost Art”, which is no move of this class" in html and "damage is now 1d6+1" in html
        assert "The The" not in html and "not published" not in html and "changed since" not in html


@pytest.mark.parametrize(
    ("text", "copies", "limit"),
    [
        (json.dumps([0] * 60_000), 2, "100,000 values"),
        (json.dumps(["x" * 800_000]), 2, "1,500,000 characters"),
        (json.dumps(["<br>\n" * 6_000]), 2, "20,000 HTML tags and lines"),
        ("a: 1 #" + "x" * 1_100_000, 2, "2 MB"),
        (EXAMPLE, 13, "12 playbook files"),
    ],
    ids=["values", "characters", "tags", "yaml", "playbooks"],
)
def test_files_that_are_too_much_together_are_refused_with_the_limit(owner, text, copies, limit):
    response = upload(owner, [text] * copies)
    assert response.status_code == 413 and limit in response.text
    assert not Homebrew.objects.exists()
