"""Guests, recovery links and API tokens. Only hashes of the secrets are stored."""

import re
import secrets

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from sheets.common import events
from sheets.common.refusals import Refusal
from sheets.common.tokens import digest, new_secret
from sheets.models import ApiToken, Player


def create_guest() -> tuple[Player, str]:
    """The new player and their recovery secret."""
    secret = new_secret()
    return Player.objects.create(password=make_password(None), recovery_hash=digest(secret)), secret


def renew_recovery(player: Player) -> str:
    secret = new_secret()
    player.recovery_hash = digest(secret)
    player.save(update_fields=["recovery_hash"])
    return secret


def issue_token(player: Player) -> str:
    token = new_secret()
    ApiToken.objects.create(player=player, hash=digest(token))
    return token


def by_recovery(secret: str) -> Player | None:
    return Player.objects.filter(recovery_hash=digest(secret)).first()


def by_token(token: str) -> Player | None:
    return Player.objects.filter(tokens__hash=digest(token)).first()


@transaction.atomic
def renew_token(player: Player) -> str:
    player.tokens.all().delete()
    events.disconnect(player.id)
    return issue_token(player)


def tidy_username(username: str) -> str:
    return Player.normalize_username(username).casefold()


def set_credentials(player: Player, username: str, password: str) -> None:
    """Replacing a password signs every other browser out. Adding the first one does not."""
    if not re.fullmatch(r"[\w.@+-]{1,40}", username):
        raise Refusal(
            "A username is up to 40 letters, digits and . @ + - _ with no spaces.", field="username"
        )
    try:
        validate_password(password)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages), field="password") from None
    if player.username is not None:
        player.session_epoch += 1
    player.username = username
    player.set_password(password)
    try:
        with transaction.atomic():
            player.save(update_fields=["username", "password", "session_epoch"])
            events.disconnect(player.id)
    except IntegrityError:
        raise Refusal("That username is taken.", field="username") from None


@transaction.atomic
def reset_password(username: str) -> str:
    """Someone else may have had the account, so every other way into it ends too."""
    player = Player.objects.filter(username=tidy_username(username)).first()
    if player is None:
        raise Refusal(f"nobody has the username {username}")
    password = secrets.token_urlsafe(9)
    set_credentials(player, tidy_username(username), password)
    player.tokens.all().delete()
    renew_recovery(player)
    return password


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Moves a browser's characters and campaigns to the identity that it is signing in as."""
    if guest != into:
        guest.characters.update(owner=into)
        guest.homebrew.update(owner=into)
        into.campaigns.add(*guest.campaigns.all())
        guest.campaigns.clear()
        events.disconnect(guest.id)
