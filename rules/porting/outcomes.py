"""Takes a move's prose apart into its trigger, roll, outcomes and options."""

import re
from dataclasses import dataclass, field

from rules.authoring.documents import Document
from rules.porting.draft import LINE, TEXT, Draft, cut_at, filled
from rules.porting.gear_prose import COUNT, count_of
from rules.porting.records import DwMove
from rules.porting.to_markdown import BULLET, joined, loose, plain, rows_of

STATS = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
"""Dungeon World's, which are also this game's. The schema allows other games' too."""
_ORDER = ("7+", "10+", "10-11", "12+", "7-9", "6-")
_TIER = re.compile(
    r"(?:^(?:- )?|(?<=[.!?:,;)] ))[*✴✱•]{0,3} ?(?:on an? |(?=(?:10\+|7-9|6-):))\*{0,2}"
    r"(12 ?\+|10 ?\+|10 ?[-–—] ?11|7 ?[-–—] ?9|7 ?\+|6 ?[-–—]|6 or (?:less|lower)|hit\b|miss\b)"
    r"[,:.]?\*{0,2} ?[,:]? ?",
    re.I,
)
_ROLL = re.compile(r"\broll(?: ?2d6)?\*{0,2} ?\+ ?\*{0,2}([^\W\d_]{3,20})(?: or \+?([a-z]{3})\b)?", re.I)
_BOLD_TRIGGER = re.compile(r"((?:When|Whenever) [^*.]{0,40}\*\*[^*]{1,400}\*\*|\*\*When[^*]{1,400}\*\*), ")
_TRIGGER = re.compile(
    r"((?:When|Whenever) [^.:!?]{3,400}?) ?, "
    r"(?=\*{0,2}(?:roll|you|your|take|the|they|it|choose|gain|ask|tell|deal|add|spend|name|say|describe|hold)\b)"
)


@dataclass
class _Tier:
    band: str
    text: str
    options: list[str] = field(default_factory=list)


def _band(said: str) -> str:
    said = re.sub("[–—]", "-", said.casefold().replace(" ", ""))
    bands = {band: band for band in ("12+", "10+", "10-11", "7-9", "7+")} | {"hit": "7+"}
    return bands.get(said, "6-")


def _is_option(row: str) -> bool:
    return row.startswith("- ") and len(row) <= LINE


def _take_apart(text: str) -> tuple[list[str], list[_Tier], list[str]]:
    """The rows before the first tier, the tiers, and the rows that follow."""
    head: list[str] = []
    tiers: list[_Tier] = []
    tail: list[str] = []
    rows = rows_of(text)
    is_flat = not any(row.startswith(" ") for row in rows)
    follows_tier = False
    for row in rows:
        before, *parts = _TIER.split(row)
        if parts:
            (tail if tiers else head).extend([before.strip()] if before.strip("-* ") else [])
            tiers += [
                _Tier(_band(band), said.strip()) for band, said in zip(parts[::2], parts[1::2], strict=True)
            ]
            follows_tier = True
        elif follows_tier and is_flat and _is_option(row):
            tiers[-1].options.append(row[2:])
        else:
            (tail if tiers else head).append(row)
            follows_tier = False
    return head, tiers, tail


def _given_tiers(move: DwMove) -> list[_Tier]:
    tiers = []
    for band, text in move.results.items():
        rows = rows_of(text)
        options = [row[2:] for row in rows if _is_option(row)]
        said = joined([_TIER.sub("", row) for row in rows if not _is_option(row)])
        tiers.append(_Tier(band, said or "Choose:", options))
    return tiers


def _stats(draft: Draft, move: DwMove, has_tiers: bool) -> list[str] | None:
    """None if the move makes no roll of its own."""
    given, written = move.roll.upper(), _ROLL.search(move.text)
    is_prompt = given in ("BOND", "BONDS", "ASK") and ("+" in move.text or "roll" in move.text.lower())
    if not (given in STATS or is_prompt or (has_tiers and (given or written))):
        return None
    said = [word[:3].upper() for word in written.groups("")] if written else []
    stats = [word for word in said if word in STATS]
    if given in STATS:
        return list(dict.fromkeys(stats)) if given in stats else [given]
    # Foundry's BOND asks for a number, so packs use it for anything that is counted.
    if "BON" in (said or [given[:3]]):
        return ["Bonds"]
    if given == "ASK":
        return list(STATS)
    if not stats:
        draft.say(f"Guessed: {move.name} rolls with no stat. The player adds what its text says.")
    return list(dict.fromkeys(stats))


def _outcome(draft: Draft, name: str, tier: _Tier, has_options: bool) -> Document:
    text = tier.text.rstrip(",; ")
    text = text.replace("**", "") if text.count("**") % 2 else text
    if text[-1:].isalnum():
        text += "."
    text = (text[:1].upper() + text[1:]) or "See the move's text."
    chosen = re.search(rf"\b(?:choose|chooses|pick|picks|ask) ({COUNT})\b", plain(text), re.I)
    held = re.match(r"(?:you )?(?:gain |get )?hold ([1-9])\b(?!d)", plain(text), re.I)
    return filled(
        tier=tier.band,
        text=draft.fit(text, TEXT, name),
        choose=count_of(chosen[1]) if chosen and (has_options or tier.options) else 0,
        options=[{"text": option} for option in tier.options],
        results=[{"do": "hold", "amount": int(held[1])}] if held else [],
    )


def _with_trigger(draft: Draft, name: str, text: str, after: str) -> Document:
    found = _BOLD_TRIGGER.match(text) or _TRIGGER.match(text)
    trigger = ""
    if found and found[1].count("**") % 2 == 0 and "\n" not in found[1]:
        trigger, text = plain(found[1]), text[found.end() :]
    if len(text) > TEXT:
        end = cut_at(text, TEXT)
        text, after = text[:end], f"{text[end:]}\n\n{after}".strip()
        draft.say(f"Converted: {name} is long, so its text runs on in a second part.")
    return filled(trigger=trigger, text=text.strip(), after=draft.fit(after, TEXT, name))


def parts_of_move(draft: Draft, move: DwMove) -> Document:
    head, tiers, tail = _take_apart(move.text)
    bands = {tier.band for tier in tiers}
    listed = rows_of(move.choices)
    names_tiers = "10+" in move.text and re.search("7[-–]9", move.text)
    stats = _stats(draft, move, bool(move.results or names_tiers or bands & {"7-9", "7+", "10+"}))
    if stats is None:
        whole = loose(move.text)
        apart = [f"On a {band}: {text}" for band, text in move.results.items() if loose(text) not in whole]
        rows = [*rows_of(move.text), *apart, *(row for row in listed if loose(row) not in whole)]
        return _with_trigger(draft, move.name, joined(rows), "")

    if len(bands) < len(tiers):
        draft.say(
            f"Guessed: {move.name} has several rolls. Its text is whole, and the sheet rolls the first."
        )
        head, tail = rows_of(move.text), []
        tiers = [next(tier for tier in tiers if tier.band == band) for band in sorted(bands)]
    hit = {loose(tier.text) for tier in tiers if tier.band == "7+"}
    tiers += [tier for tier in _given_tiers(move) if tier.band not in bands and loose(tier.text) not in hit]
    tiers.sort(key=lambda tier: _ORDER.index(tier.band))
    if not tiers:
        draft.say(f"Guessed: {move.name} rolls, but its outcomes could not be told apart from its text.")
        tiers = [_Tier("any", "")]

    options: list[str] = []
    lists = [tier for tier in tiers if tier.options]
    if lists and all(tier.options == lists[0].options for tier in lists):
        options = lists[0].options
        for tier in lists:
            tier.options = []
    known = loose(" ".join([move.text, *options, *(each for tier in tiers for each in tier.options)]))
    for row in (row for row in listed if loose(row) not in known):
        if _is_option(row):
            options.append(row[2:])
        else:
            tail.append(row)
    if not options and tail and all(map(_is_option, tail[1:])) and tail[1:] and not BULLET.match(tail[0]):
        # One sentence between the tiers and their list, such as "Spend your hold to:".
        following = [row[2:] for row in tail[1:]]
        if any(re.search(rf"\b(?:choose|pick|ask) ({COUNT})\b", tier.text, re.I) for tier in tiers):
            options, tail = following, tail[:1]
    outcomes = [_outcome(draft, move.name, tier, bool(options)) for tier in tiers]
    words = _with_trigger(draft, move.name, joined(head), joined(tail))
    after = words.pop("after", "")
    return (
        words
        | {"roll": filled(stats=stats), "outcomes": outcomes}
        | filled(options=[{"text": option} for option in options], after=after)
    )
