"""`woa check`, which needs no site and makes no data folder."""

import sys
from pathlib import Path

import django
from django.conf import settings

from sheets.common.refusals import Refusal

VALID, BREAKS_A_RULE, UNREADABLE = 0, 1, 2


def set_up_without_a_site() -> None:
    if not settings.configured:
        apps = ["django.contrib.auth", "django.contrib.contenttypes", "sheets"]
        settings.configure(INSTALLED_APPS=apps, AUTH_USER_MODEL="sheets.Player", USE_TZ=True)
        django.setup()
    # A name need not fit the terminal's encoding.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")


def read_file(path: Path) -> bytes:
    """Reads just enough to know that a file is too large."""
    from sheets.transfer.decoding import MAX_BYTES

    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{error.strerror}.") from None


def check_file(path: Path) -> int:
    set_up_without_a_site()
    from sheets.transfer.checking import check

    try:
        summary, faults = check(read_file(path))
    except Refusal as refusal:
        print(f"{path}: {refusal.message}", file=sys.stderr)
        return UNREADABLE
    for line in summary:
        print(line)
    for fault in faults:
        print(f"Breaks a rule: {fault}")
    if faults:
        return BREAKS_A_RULE
    print("Valid.")
    return VALID
