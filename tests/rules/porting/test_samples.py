"""Other people's files, which are not in the repository. WOA_SAMPLES names their folder."""

import os
from pathlib import Path

import pytest

from rules.porting import SourceFile, port
from sheets.transfer.decoding import read_any
from tests.support.packs import assert_playable, ported_features

SAMPLES = os.environ.get("WOA_SAMPLES", "")
pytestmark = pytest.mark.skipif(not SAMPLES, reason="WOA_SAMPLES is not set")
CLASSES = {"foundry-db": 6, "foundry-yaml": 10, "dungeon-paper": 10, "vindexus": 8}


def sources(folder):
    paths = sorted(Path(SAMPLES, folder).rglob("*"))
    return [
        SourceFile(each.name, read_any(each.read_bytes()))
        for each in paths
        if each.suffix in (".db", ".yml", ".json")
    ]


def move_names(data):
    if isinstance(data, list):
        return {name for each in data for name in move_names(each)}
    if "type" in data:
        return {data["name"]} if data["type"] == "move" else set()
    return {each["name"] for each in (data.get("Moves") or data["moves"]).values()}


def assert_ports(given):
    ported = port(given)
    for each in ported:
        assert_playable(each.document)
    kept = {name for each in ported for name in ported_features(each.document)}
    kept |= {race["name"] for each in ported for race in each.document.get("backgrounds", [])}
    report = " ".join(line for each in ported for line in each.report if line.startswith("Left over"))
    names = move_names([each.data for each in given])
    assert [name for name in names if name.strip() not in kept and name not in report] == []
    return ported


@pytest.mark.parametrize("folder", CLASSES)
def test_every_class_of_a_folder_ports_and_levels_with_no_move_lost(folder):
    assert len(assert_ports(sources(folder))) == CLASSES[folder]


@pytest.mark.parametrize("folder", ["foundry-db", "foundry-yaml"])
def test_each_file_ports_alone(folder):
    for source in sources(folder):
        assert len(assert_ports([source])) == 1
