"""Refusals. Each names a message and its details; `wording` turns them into a sentence."""


class Refusal(Exception):
    """An error to show to the user, held as a message's key and the details that fill it in."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details

    def copy(self) -> "Refusal":
        """Return a copy without the traceback. Refusals among the details are copied too."""
        twin = Exception.__new__(type(self))
        vars(twin).update(vars(self))
        twin.details = {
            name: value.copy() if isinstance(value, Refusal) else value for name, value in self.details.items()
        }
        return twin


class Invalid(Refusal):
    """Input that is malformed, or at odds with another entry."""


class Illegal(Refusal):
    """Input that is well formed, but against the rules at this moment."""


class NotNow(Illegal):
    """A breach of the rules, reported together with what may be done instead."""


class Outdated(Invalid):
    """A line that names something which has gone or changed since the view on which it was begun."""


class TooFast(Invalid):
    """A request that came too soon after others, and is worth trying again in a moment."""


class SeatTaken(Invalid):
    """A claim to a seat that cannot be had."""


class Usage(Invalid):
    """A command was called in the wrong way."""


class StoreError(Refusal):
    """A file could not be read or written."""


class Unreadable(StoreError):
    """A file that the operating system would not read."""


def damaged(path: object, line: int, why: Refusal) -> StoreError:
    return StoreError("file-damaged", path=path, line=line, why=why)
