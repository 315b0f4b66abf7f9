class RuleError(Exception):
    """A refusal, worded for the player."""

    def __init__(self, message: str, code: str = "against_the_rules") -> None:
        super().__init__(message)
        self.message = message
        self.code = code
