"""Refusals. Each becomes an API error or a message on the page, and changes nothing."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError

from rules.errors import RuleError


class Refusal(Exception):
    status = 422
    code = "invalid"

    def __init__(self, message: str, code: str = "", **details: str) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.details = details

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message, **self.details}


class NoIdentity(Refusal):
    status = 401
    code = "no_identity"


class Unreadable(Refusal):
    code = "unreadable"


class Forbidden(Refusal):
    status = 403
    code = "forbidden"


class TooFast(Refusal):
    status = 429
    code = "too_fast"


class NotFound(Refusal):
    status = 404
    code = "not_found"

    def __init__(self, message: str = "There is nothing here, or it belongs to someone else.") -> None:
        super().__init__(message)


class WrongMethod(Refusal):
    status = 405
    code = "wrong_method"


class Conflict(Refusal):
    status = 409
    code = "conflict"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class Unavailable(Refusal):
    status = 503
    code = "unavailable"


def as_refusal(error: Exception) -> Refusal | None:
    """None for an error that is our own fault."""
    match error:
        case Refusal():
            return error
        case RuleError():
            return Refusal(error.message, error.code)
        case RequestDataTooBig() | TooManyFieldsSent() | TooManyFilesSent():
            return TooLarge("That is too much to send at once.")
        case OperationalError() | InterfaceError():
            cause = "full" if "full" in str(error) else "busy or out of reach"
            return Unavailable(f"The site's database is {cause}, so nothing was saved. Try again shortly.")
    return None
