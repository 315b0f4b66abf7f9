"""Random secrets for links and tokens, and the hashes that are stored in their place."""

import hashlib
import secrets


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(24)
