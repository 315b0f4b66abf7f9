"""Whatever passes the check can be played."""

from typing import get_args

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from rules.authoring.checking import check_document
from rules.schema.base import Band, RollStat
from rules.schema.effects import Modify
from rules.schema.feature import Role
from rules.schema.results import Result
from tests.support.checks import page
from tests.support.homebrew import HomebrewClient
from tests.support.playbooks import lamplighter
from tests.support.transfer import send


def one_of(*values):
    return st.sampled_from(values)


def some(strategy, most=2):
    return st.lists(strategy, max_size=most)


def shaped(required, **optional):
    fixed = {key: st.just(value) if isinstance(value, str) else value for key, value in required.items()}
    return st.fixed_dictionaries(fixed, optional=optional)


def any_value_of(model, field):
    return one_of(*get_args(model.model_fields[field].annotation))


NUMBER, COUNT, FLAG = one_of(-99, -1, 0, 1, 99), one_of(0, 1, 2, 999), st.booleans()
STAT, TIER = one_of(*get_args(RollStat)), one_of(*get_args(Band))
VALUE, WORDS = NUMBER | STAT, one_of("___", "*", "x" * 120, "2 uses", "99999999999 armour", "ammo", "龍")
MOVE = one_of("odd", "kindle", "amber", "woa.defy-danger", "wizard.cast-a-spell")
POOL, SUBJECT = one_of("flames", "drives", "advanced-moves"), one_of("pole", "moth")
RESULT = shaped(
    {"do": any_value_of(Result, "do"), "counter": one_of("odd", "oil"), "item": one_of("pole", "weapon")},
    amount=VALUE,
    dice=one_of("1d6", "1d6-99", "9d6+99"),
    applies_to=any_value_of(Result, "applies_to"),
    moves=some(MOVE),
    ask=WORDS,
)
OPTIONS = some(shaped({"text": WORDS | st.just(""), "results": some(RESULT)}))
WHEN = {"ask": WORDS, "assume": FLAG, "subject": SUBJECT}
ITEMS = some(one_of("weapon", "armour", "pole"))
EFFECT = st.one_of(
    shaped(
        {"type": "modify", "target": any_value_of(Modify, "target"), "value": VALUE},
        op=any_value_of(Modify, "op"),
        items=ITEMS,
        **WHEN,
    ),
    shaped(
        {"type": "item", "id": "it", "name": WORDS},
        weight=COUNT,
        quantity=COUNT,
        uses=COUNT,
        tags=some(WORDS),
    ),
    shaped({"type": "tag"}, add=some(WORDS), ignore=some(WORDS), items=ITEMS, **WHEN),
    shaped(
        {"type": "roll"}, moves=some(MOVE), bonus=VALUE, stat=STAT, best_of_three=FLAG, hold=NUMBER, **WHEN
    ),
    shaped({"type": "counter", "id": one_of("oil", "odd"), "name": WORDS}, max=COUNT, resets_at_camp=FLAG),
    shaped({"type": "note", "moves": some(MOVE), "text": WORDS}, options=OPTIONS, results=some(RESULT)),
    shaped({"type": "feature", "feature": MOVE}),
    shaped({"type": "camp", "rule": one_of("swap_spell", "needs_no_food")}),
)
CHOICE = st.one_of(
    shaped(
        {"kind": "pick", "id": "a", "label": WORDS, "pools": st.tuples(POOL)},
        min=one_of(0, 1),
        max=one_of(None, 2),
        more_at=some(one_of(0, 1, 2)),
        write_in=FLAG,
    ),
    shaped(
        {"kind": "write", "id": "b", "label": WORDS},
        suggestions=some(WORDS),
        fills=one_of("blank", "name"),
        subject=SUBJECT,
    ),
    shaped({"kind": "mark", "id": "c", "label": WORDS, "pool": POOL}),
    shaped({"kind": "borrow", "id": "d", "label": WORDS}),
)
MOVES = shaped(
    {
        "id": "odd",
        "name": WORDS,
        "roll": shaped({}, stats=some(STAT), casts=POOL, attack=one_of("melee", "ranged"), guards=FLAG),
        "outcomes": st.tuples(
            shaped({"tier": TIER, "text": WORDS, "results": some(RESULT, 3)}, choose=COUNT, options=OPTIONS)
        ),
        "effects": some(EFFECT, 4),
    },
    options=OPTIONS,
    actions=OPTIONS,
    spends=one_of("odd", "oil"),
    choices=some(CHOICE, 1),
    replaces=MOVE,
)
FLAMES = shaped({}, role=one_of(*get_args(Role)), subject=SUBJECT)
LEFT_OUT = st.sets(one_of("drives", "backgrounds", "names", "bond_prompts", "key_stats", "advanced_moves"))


def play(hero, move):
    asked = hero.visitor.get(f"/characters/{hero.id}/moves/{move}")
    replies = [asked, hero.visitor.browser.get(f"{hero.url}open/move/?id={move}")]
    offer = asked.json()
    spell = "".join(each["id"] for each in hero.sheet["spells"][:1])
    stat, buttons = "".join(offer.get("stats", [])[:1]), offer.get("options", [])
    for dice in ([1, 1], [6, 6], None):
        replies.append(hero.send("roll", move=move, stat=stat, dice=dice, spell=spell))
        buttons += (replies[-1].json().get("roll") or {}).get("options", [])
    replies += [hero.send("take", option=each) for each in sorted({each["id"] for each in buttons})]
    return replies


@settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck), max_examples=12
)
@given(move=MOVES, flames=FLAMES, left_out=LEFT_OUT)
def test_a_playbook_that_passes_the_check_builds_shows_and_rolls(owner, move, flames, left_out):
    document = {key: value for key, value in lamplighter().items() if key not in left_out}
    document["starting_moves"].append(move)
    document["pools"][0] |= flames
    document["gear"]["effects"] += [
        {"type": "follower", "id": "moth", "name": "Moth"},
        {"type": "counter", "id": "oil", "name": "Oil"},
    ]
    assume(not check_document(document).errors)
    homebrew = HomebrewClient(owner, {"format": "woa-playbook"} | document)
    hero = owner.hero(homebrew.id, level=2)
    replies = [*play(hero, f"{homebrew.id}.odd"), hero.send("roll_damage"), hero.send("make_camp")]
    assert {each.status_code for each in replies} <= {200, 422}
    assert all(page(hero, path) for path in ("", "print/", "build/moves/", "open/camp/"))
    assert owner.browser.get(f"/playbooks/{homebrew.id}/").status_code == 200
    copied = send(owner, owner.get(f"/characters/{hero.id}/export").content)
    assert copied.status_code == 200, copied.json()
