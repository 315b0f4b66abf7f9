"""Guests, recovery links and API tokens. Only hashes of the secrets are stored."""

import hashlib
import secrets

from django.contrib.auth.hashers import make_password

from sheets.models import ApiToken, Player


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(24)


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
