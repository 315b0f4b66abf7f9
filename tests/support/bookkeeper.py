"""A Hypothesis state machine that undoes and redoes in any order, and checks each sheet against a ledger."""

import json
from contextlib import ExitStack

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.support.ledger import Ledger, accounts_on
from tests.support.play import rewound

picks = st.integers(0, 11)
"""Stands for one of whatever there is by then. Hypothesis favours 0, which is the newest."""


def pick(things, number):
    return things[-1 - number % len(things)] if things else None


class Bookkeeper(RuleBasedStateMachine):
    """A subclass adds the rules that play. These undo and redo them, and check the books."""

    def __init__(self, campaign, heroes):
        super().__init__()
        self.rewinding = ExitStack()
        self.rewinding.enter_context(rewound())
        self.campaign, self.heroes = campaign, list(heroes)
        self.ledger, self.sheets = Ledger(), {}
        for hero in heroes:
            self.ledger.open(hero)
            self.ledger.balances[hero.id, "exists"] = 1

    def teardown(self):
        with self.rewinding:
            self.sheets.clear()
            for hero in self.heroes:
                self.check(hero)

    # The books

    def has(self, hero, account):
        return self.ledger.balances[hero.id, account]

    def sheet(self, hero):
        if hero.id not in self.sheets:
            self.sheets[hero.id] = hero.sheet
        return self.sheets[hero.id]

    def hero(self, number):
        return pick([each for each in self.heroes if self.has(each, "exists")], number)

    def check(self, hero):
        if not self.has(hero, "exists"):
            assert self.sheet(hero)["code"] == "not_found"
            assert not self.ledger.play_of(hero), "A played character has vanished."
        elif self.sheet(hero)["status"] != "draft":  # A draft also shows what it is yet to be given.
            shown, due = accounts_on(self.sheet(hero)), self.ledger.accounts_of(hero)
            assert shown == due, f"The sheet has {shown}, and the ledger {due}."

    @invariant()
    def everything_adds_up(self):
        assert not -self.ledger.balances, "Something was spent that its owner never had."
        for hero in self.heroes:
            self.check(hero)

    def accepted(self, response, may_change_others=True):
        reply = response.json()
        note(f"    {json.loads(response.wsgi_request.body)}: {reply.get('message') or reply['change']}")
        assert response.status_code in (200, 403, 404, 409, 422), reply
        if response.status_code != 200:
            return None
        # A reply's own sheet is fresh. So are the rest, unless the step can have changed several.
        if may_change_others or "sheet" not in reply:
            self.sheets.clear()
        if "sheet" in reply:
            self.sheets[reply["sheet"]["id"]] = reply["sheet"]
        return reply

    def send(self, hero, command, /, **fields):
        return self.accepted(hero.send(command, **fields), command in ("give", "undo"))

    def play(self, hero, command, amounts, /, **fields):
        """`amounts` are the character's own, by account."""
        if reply := self.send(hero, command, **fields):
            self.ledger.write(hero, reply, {(hero.id, name): by for name, by in amounts.items()})
        return reply

    def play_for_all(self, command, amounts, /, **fields):
        """A GM's step for the whole party. `amounts` gives each character's."""
        party = [each for each in self.heroes if self.sheet(each).get("campaign")]
        party.sort(key=lambda each: each.id)
        moved = {(each.id, name): by for each in party for name, by in amounts(each, party).items()}
        ids = [each.id for each in party]
        fields = {name: ids if value == "all" else value for name, value in fields.items()}
        if reply := self.accepted(self.campaign.send(command, characters=ids, **fields)):
            reply["entry"] = reply["entry"] if command == "split_coins" else ""
            self.ledger.write(party[0].played_by(self.campaign.gm), reply, moved)

    def build(self, hero, command, /, **fields):
        """What a build grants is taken on trust, and must then be undone exactly."""
        if reply := self.send(hero, command, **fields):
            now, before = accounts_on(reply["sheet"]), self.ledger.accounts_of(hero)
            self.ledger.write(hero, reply, {(hero.id, name): now[name] - before[name] for name in now})

    # Undo

    def undo_line(self, line, by_gm=False):
        if line is None:
            return None
        if line.entry and by_gm:
            reply = self.accepted(self.campaign.send("undo_prep", entry=line.entry))
        else:
            hero = line.hero.played_by(self.campaign.gm) if by_gm else line.hero
            reply = self.send(hero, "undo", change=line.change)
        if reply:
            self.ledger.reverse(line, reply)
        return reply

    def open_lines(self):
        return [each for each in self.ledger.lines if not each.is_undone]

    @precondition(lambda self: self.ledger.lines)
    @rule(numbers=st.lists(picks, min_size=1, max_size=4), by_gm=st.booleans())
    def undo(self, numbers, by_gm):
        for number in numbers:
            self.undo_line(pick([each for each in self.open_lines() if not each.is_undo], number), by_gm)
            self.everything_adds_up()

    @precondition(lambda self: any(each.is_undo for each in self.open_lines()))
    @rule(numbers=st.lists(picks, min_size=1, max_size=3), by_gm=st.booleans())
    def redo(self, numbers, by_gm):
        for number in numbers:
            self.undo_line(pick([each for each in self.open_lines() if each.is_undo], number), by_gm)
            self.everything_adds_up()

    @precondition(lambda self: self.ledger.lines)
    @rule(number=picks)
    def undo_everything_that_moved_one_account(self, number):
        """Oldest first, which is the order most likely to overdraw it."""
        place = pick([place for each in self.open_lines() for place in each.amounts], number)
        for line in [each for each in self.open_lines() if each.amounts.get(place)][:5]:
            self.undo_line(line)
            self.everything_adds_up()

    @rule(who=picks, field=st.sampled_from(["xp", "coins"]))
    def a_slip_can_always_be_undone(self, who, field):
        assert self.play(self.hero(who), "adjust", {field: 1}, field=field, by=1)
        assert self.undo_line(self.ledger.lines[-1])
