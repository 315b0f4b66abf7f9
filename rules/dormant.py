"""Answers to choices that are not asked at present. They stay in the build, and return with their option."""

from collections.abc import Collection

from rules.build import Answer, Build
from rules.library import Library
from rules.resolution import Resolution
from rules.resolve import resolve

_OTHER_PLAYBOOK = "playbook/"
"""Starts the key of an answer given for a playbook that a draft has left. Playbooks share their keys."""


def playbooks_named(key: str, answer: Answer | None = None) -> set[str]:
    """Every part of a key or an answer that could be a playbook's id."""
    ids = (*key.split("/"), *(answer.options if answer else ()))
    return {each.partition(".")[0] for each in ids}


def playbooks_in_use(resolution: Resolution) -> set[str]:
    used = {resolution.playbook.id, *(held.playbook.id for held in resolution.held if held.playbook)}
    return used.union(*(playbooks_named(key, offer.answer) for key, offer in resolution.offers.items()))


def without_later_levels(build: Build) -> Build:
    return build.with_answers({key: answer for key, answer in build.answers if answer.level <= build.level})


def with_playbook(build: Build, playbook_id: str, shared: Collection[str]) -> Build:
    """The answers with `shared` keys stay. The others change places with any given for the new playbook."""
    leaving, returning = f"{_OTHER_PLAYBOOK}{build.playbook}/", f"{_OTHER_PLAYBOOK}{playbook_id}/"
    answers = {}
    for key, answer in build.answers:
        if key in shared or key.startswith(_OTHER_PLAYBOOK):
            answers[key.removeprefix(returning)] = answer
        else:
            answers[leaving + key] = answer
    return Build(playbook_id).with_answers(answers)


def with_answers_moved(library: Library, build: Build, held_before: Collection[str]) -> Build:
    """A feature that is newly taken, in another choice than it once was, finds its dormant answers."""
    resolution, answers = resolve(library, build), dict(build.answers)
    for held in resolution.held:
        prefix, marker = f"{held.key}/", f"/{held.feature.id}/"
        is_new = held.key not in held_before and not any(key.startswith(prefix) for key in answers)
        if not (is_new and held.offers and held.feature.max_takes == 1):
            continue
        takes = tuple(f"{each.key}/" for each in resolution.held if each.feature.id == held.feature.id)
        for key in list(answers):
            if marker in key and not key.startswith((_OTHER_PLAYBOOK, *takes)):
                answers[prefix + key.partition(marker)[2]] = answers.pop(key)
    return build.with_answers(answers)
