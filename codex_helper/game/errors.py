"""Refusals. Each names a message and its details; `wording` turns them into a sentence."""


class Refusal(Exception):
    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details

    def copy(self) -> "Refusal":
        twin = Exception.__new__(type(self))
        vars(twin).update(vars(self))
        twin.details = {
            name: value.copy() if isinstance(value, Refusal) else value for name, value in self.details.items()
        }
        return twin


class Invalid(Refusal):
    """Malformed, or at odds with another entry."""


class Illegal(Refusal):
    """Well formed, but against the rules at this moment."""


class NotNow(Illegal):
    """Against the rules, with what may be done instead."""


class Outdated(Invalid):
    """What the line names has gone or changed since the view on which it was begun."""


class TooFast(Invalid):
    """Worth trying again in a moment."""


class SeatTaken(Invalid):
    """The seat cannot be claimed."""


class Usage(Invalid):
    """A command was called in the wrong way."""


class StoreError(Refusal):
    """A file could not be read or written."""


class Unreadable(StoreError):
    """The system would not read it."""


def damaged(path: object, line: int, why: Refusal) -> StoreError:
    return StoreError("file-damaged", path=path, line=line, why=why)
