"""What the prompt has to say after a line: under the sheet if it fits, else on pages of its own."""

from collections.abc import Collection, Sequence

from rich.text import Text

from ..app.views import PastSheet
from ..wording.wording import Wording
from .menus import NumberedMenu
from .paint import Draw, Rows, nothing, wrapped


class Messages:
    def __init__(self) -> None:
        self.paged_from: int | None = None  # set while they have the screen to themselves
        self.names_turn = False  # so the screen need not
        self.retells = False  # the last entries, so the history need not
        self.menu: NumberedMenu = {}  # that their picture shows
        self.complaint = ""  # about a line that was typed under that menu
        self.past: PastSheet | None = None  # in place of the game as it is now
        self._next_from: int | None = None
        self._picture: Draw = nothing
        self._sentences: list[tuple[str, str]] = []  # each with its style
        self._unseen: list[str] = []

    def set(
        self, sentences: Sequence[str] = (), urgent: Sequence[str] | None = None, picture: Draw | None = None
    ) -> None:
        """Replace the messages.

        If there are `urgent` sentences, the message is bold, and they stay in its place when pasted lines follow before
        it is drawn.
        """
        self._sentences = [(sentence, "bold") for sentence in self._unseen]
        self._sentences += [(sentence, "bold" if urgent else "") for sentence in sentences]
        self._unseen += urgent or ()
        self._next_from = None
        self._picture, self.paged_from, self.names_turn = picture or nothing, 0 if picture else None, False
        self.retells, self.menu, self.complaint, self.past = False, {}, "", None

    def add(self, sentences: Sequence[str]) -> None:
        self._sentences += [(sentence, "bold") for sentence in sentences]
        self._unseen += sentences

    def add_once(self, secret: str | None) -> None:
        """Add a sentence that no later line may find on the screen."""
        self._sentences += [(secret, "bold")] if secret else []

    def withdraw(self, sentences: Collection[str]) -> None:
        self._sentences = [(sentence, style) for sentence, style in self._sentences if sentence not in sentences]

    @property
    def sentences(self) -> list[str]:
        return [sentence for sentence, _ in self._sentences]

    def rows(self, width: int) -> Rows:
        told = (row for sentence, style in self._sentences for row in wrapped(sentence, width, style, indent=2))
        return [*self._picture(width), *told]

    @property
    def covers_game(self) -> bool:
        """Say whether the screen shows something else than the game as it is now."""
        return self.paged_from is not None or self.past is not None or bool(self.menu)

    def scrolled(self) -> None:
        """Clear the messages once they are printed, so that they are not again. A menu can still be picked from."""
        menu = self.menu
        self.set()
        self.menu = menu

    def drawn(self) -> None:
        self._unseen = []

    def page(self, rows: Rows, height: int, wording: Wording) -> Rows:
        first = self.paged_from = self.paged_from or 0
        shown = rows[first : first + height - 1]
        self._next_from = first + len(shown) if first + len(shown) < len(rows) else None
        foot = Text(wording.say("page-back" if self._next_from is None else "page-more"), "reverse")
        return [*shown, *[Text()] * (height - 1 - len(shown)), foot]

    def turn_page(self) -> bool:
        """Go to the next page, and say whether there was one."""
        turned = self.paged_from is not None and self._next_from is not None
        if turned:
            self.paged_from, self._next_from = self._next_from, None
        return turned
