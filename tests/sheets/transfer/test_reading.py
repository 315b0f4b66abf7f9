import copy
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sheets.models import Character
from tests.support.server import woa
from tests.support.transfer import anonymous, imported, send

RESAVED = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "sorted keys": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "numbers in quotes": lambda text: re.sub(r": (-?\d+)", r': "\1"', text).encode(),
    "numbers as floats": lambda text: re.sub(r": (-?\d+)", r": \1.0", text).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_resaved_file_reads_the_same(fighter, fighter_export, way):
    reply = imported(fighter.visitor, RESAVED[way](json.dumps(fighter_export, indent=1)))
    assert anonymous(reply["characters"][0]) == anonymous(fighter.sheet)


def refusal(visitor, file, status=422):
    before = Character.objects.count()
    response = send(visitor, file)
    assert (response.status_code, Character.objects.count()) == (status, before)
    return response.json()["message"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"coins": 12.5}, "characters[1].coins must be a whole number"),
        ({"levle": 2}, "characters[1].levle is not a known field"),
        ({"playbook": "monk"}, "characters[1].playbook is “monk”"),
        ({"level": 11}, "the last level is 10"),
        ({"portrait": "AAAA"}, "characters[1].portrait"),
        ({"name": "a\x00"}, "control character"),
        ({"items": [{"name": "Rope", "carrier": "mule"}]}, "items[0].carrier"),
        ({"ref": "character-1"}, "two with the ref"),
    ],
)
def test_one_bad_character_names_its_place_and_imports_nothing(owner, fighter_export, edit, words):
    fighter_export["characters"].append(fighter_export["characters"][0] | {"ref": "second"} | edit)
    assert words in refusal(owner, fighter_export)


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"", "empty"),
        (b'{\n"format": "woa-export",,}', "Line 2, column 24"),
        (b'{"format": "woa-export",\n"name": "Andr\xe9"}', "Line 2 is not UTF-8"),
        (b'{"format": "woa-export", "version": 2, "new": 1}', "newer version"),
        (b'{"format": "woa-export", "version": 1, "version": 2}', "given twice"),
        (b"[" * 51 + b"]" * 51, "nested more than 50"),
        (b"[" * 1_000_000, "nested more than 50"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_says_why(owner, raw, words):
    assert words in refusal(owner, raw)


def test_a_file_over_20_mb_is_too_large(owner):
    assert "20 MB" in refusal(owner, b" " * (20 * 1024 * 1024 + 1), status=413)


def test_a_character_that_bends_a_rule_is_imported_and_flagged(owner, fighter_export):
    choices = fighter_export["characters"][0]["choices"]
    choices["move"]["options"] = ["fighter.merciless"]
    choices["stats"]["scores"]["CHA"] = 3
    reply = imported(owner, fighter_export)
    assert "Merciless" in [move["name"] for move in reply["characters"][0]["moves"]]
    assert len(reply["characters"][0]["problems"]) == len(reply["report"]) == 2
    assert "Needs level 6" in reply["report"][1]


def test_check_exits_by_what_it_finds_and_makes_no_data_folder(fighter_export, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    (tmp_path / "valid").write_text(json.dumps(fighter_export))
    fighter_export["characters"][0]["level"] = 2
    (tmp_path / "bent").write_text(json.dumps(fighter_export))
    checks = [woa(tmp_path, "check", name) for name in ("valid", "bent", "missing")]
    outputs = [check.communicate()[0] for check in checks]
    assert [check.returncode for check in checks] == [0, 1, 2]
    assert "HP 24/24, armour 2" in outputs[0]
    assert "Advanced move still needs an answer" in outputs[1]
    assert not (tmp_path / "home").exists()


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ():
        yield data, key
        yield from places(data[key])


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)
FUZZ = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@settings(FUZZ, max_examples=100)
@given(data=st.data())
def test_any_edit_is_refused_or_gives_a_sheet_that_opens(full_wizard, data):
    visitor = full_wizard.visitor
    file = json.loads(visitor.get(f"/characters/{full_wizard.id}/export").content)
    spots = list(places(file))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = data.draw(VALUES | st.sampled_from([copy.deepcopy(each[at]) for each, at in spots[3:]]))
    response = send(visitor, file)
    assert response.status_code in (200, 422)
    for sheet in response.json().get("characters", ()):
        assert visitor.browser.get(f"/characters/{sheet['id']}/").status_code == 200
        assert visitor.get(f"/characters/{sheet['id']}/export").status_code == 200


@settings(FUZZ, max_examples=100)
@given(cut=st.integers(0, 3000), noise=st.binary(max_size=6))
def test_damaged_bytes_never_crash_the_reader(owner, fighter_export, cut, noise):
    raw = json.dumps(fighter_export).encode()
    assert send(owner, raw[:cut] + noise + raw[cut + 3 :]).status_code in (200, 422)
