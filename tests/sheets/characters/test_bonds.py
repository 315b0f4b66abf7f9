"""Bonds, their marks, and the rolls that they add to."""

import pytest

from tests.support.play import WEAK_HIT, bond, parts, roll


def with_avon(hero, move="Aid"):
    return roll(hero, move, WEAK_HIT, bond_with="avon")["total"] - 7


@pytest.mark.parametrize("move", ["Aid", "Interfere", "Keep Company", "Seek Out"])
def test_a_roll_counts_the_bonds_with_that_person(fighter, move):
    for person in ("Avon", "Avon", "Brianne"):
        bond(fighter, person)
    assert parts(roll(fighter, move, WEAK_HIT, bond_with="avon")) == {"Bonds with Avon": 2}


def test_a_stranger_adds_nothing(fighter):
    assert with_avon(fighter) == 0


def test_a_marked_bond_adds_nothing_and_a_second_mark_erases_it(fighter):
    marked = bond(fighter)
    assert fighter.do("mark_bond", bond=marked)["sheet"]["bonds"][0]["marks"] == 1
    assert with_avon(fighter) == 0
    assert fighter.do("mark_bond", bond=marked)["sheet"]["bonds"] == []
    fighter.refused("mark_bond", bond=marked)


def test_mending_gives_one_forward_with_that_person_only(fighter):
    fighter.do("mark_bond", bond=(marked := bond(fighter)))
    fighter.do("mend_bond", bond=marked)
    assert roll(fighter, "Aid", WEAK_HIT, bond_with="Brianne")["total"] == 7
    assert [with_avon(fighter, "Seek Out"), with_avon(fighter), with_avon(fighter)] == [1, 2, 1]


def test_an_unmarked_bond_needs_no_mending(fighter):
    fighter.refused("mend_bond", bond=bond(fighter))


def test_rewording_costs_a_forward_only_if_the_bond_was_marked(fighter):
    fighter.do("alter_bond", bond=(altered := bond(fighter)), text="I trust ___.")
    assert (fighter.sheet["bonds"][0]["text"], with_avon(fighter)) == ("I trust Avon.", 1)
    fighter.do("mark_bond", bond=altered)
    fighter.do("alter_bond", bond=altered, text="I doubt ___.")
    assert [with_avon(fighter), with_avon(fighter)] == [0, 1]
