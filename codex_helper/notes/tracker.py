"""How flows move tokens between places and hands. Subclasses say what a token is: a set, a solver's row, chances."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from ..game.flows import Flow, Give, Holds, Look, PickUp, Shift, Trade

Piece = TypeVar("Piece")


class Tracker(ABC, Generic[Piece]):
    """A base class that moves pieces as the flows say. A piece is what a subclass knows about one token."""

    places: dict[str, Piece]
    asked: Piece  # the token between a question and its put

    def add(self, flow: Flow) -> None:
        match flow:
            case Holds():
                self._hold(flow)
            case Look():
                self.places[flow.place] = self._show(self.places[flow.place], flow.token)
            case PickUp():
                self._take(flow.player, self.places.pop(flow.square), flow.token)
            case Give():
                self.asked = self._leave_hand(flow.player, flow.among, flow.overheard)
            case Shift():
                self.places[flow.square] = self._exchange(self.asked, flow.slot, flow.options)
            case Trade():
                given = self._leave_hand(flow.player, frozenset([flow.gave]) if flow.gave else None, False)
                self._take(flow.player, self._exchange(given, flow.place, flow.options), flow.got)

    def _take(self, player: int, piece: Piece, token: int | None) -> None:
        self._enter_hand(player, self._show(piece, token) if token else piece)

    def _exchange(self, laid: Piece, place: str | None, options: tuple[str, ...]) -> Piece:
        """Lay a token in a place, or in an unknown one of `options`, and return the token that lay there."""
        if place is None:
            return self._exchange_anywhere(laid, options)
        taken, self.places[place] = self.places[place], laid
        return taken

    @abstractmethod
    def _hold(self, flow: Holds) -> None:
        """Record that a code, a hand or the open tokens were seen in full."""

    @abstractmethod
    def _show(self, piece: Piece, token: int) -> Piece:
        """Record that the piece was seen to be this token, and return the piece as it is now known."""

    @abstractmethod
    def _enter_hand(self, player: int, piece: Piece) -> None:
        """Add the piece to a player's hand."""

    @abstractmethod
    def _leave_hand(self, player: int, among: frozenset[int] | None, overheard: bool) -> Piece:
        """Take a piece out of a player's hand and return it. It is one of `among`, if that is given."""

    @abstractmethod
    def _exchange_anywhere(self, laid: Piece, options: tuple[str, ...]) -> Piece:
        """Lay a piece in an unknown one of `options`, and return the piece that lay there."""
