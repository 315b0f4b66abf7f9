from copy import deepcopy

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.porting import SourceFile, port
from tests.support.packs import PAPER, VINDEXUS, move, pack_item, tinker

PACK = [
    tinker(
        description="<h2>Gear</h2><ul><li>Saw (1 weight)</li></ul>",
        races={"0": {"label": "Elf", "description": "Tall."}},
        equipment={"0": {"label": "Choose one", "items": ["id Saw"]}},
    ),
    move("A", rollType="STR", moveType="starting", moveGroup="g", choices="", moveResults={"success": "Yes"}),
    move("B", requiresMove="A", requiresLevel=6),
    pack_item("spell", "Spark", description="Zap.", spellLevel=1),
    pack_item("equipment", "Saw", tags="[]", weight=1, uses=2, quantity=1),
]
PHRASES = "<p>|<li>|<h2>Look</h2>|\n|\n- |On a 10+|. On a 7-9 |roll+STR|When x, |Requires: B|1d8|, |(|)|**"
words = st.lists(
    st.sampled_from([*PHRASES.split("|"), "choose 2", "\ud800", "\0", "x" * 700]) | st.text(max_size=3)
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words.map("".join),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3) | st.integers(), inner, max_size=3)
    ),
    max_leaves=4,
)


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@seed(6)
@settings(max_examples=120, deadline=None, database=None)
@given(st.sampled_from([PACK, PAPER, VINDEXUS]), st.data())
def test_a_damaged_file_ports_or_is_not_taken_for_a_class(original, data):
    damaged = deepcopy(original)
    for holder, key in data.draw(st.lists(st.sampled_from(list(places(damaged))), min_size=1, max_size=6)):
        holder[key] = data.draw(words.map("".join) | values)
    refusal = None
    try:
        port([SourceFile("", damaged)])
    except RuleError as error:
        refusal = error.code
    assert refusal in (None, "not_a_class")
