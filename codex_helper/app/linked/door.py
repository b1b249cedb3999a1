"""Who gets a seat: by claiming an open one, or by knocking and being let in."""

import secrets

from ...game.errors import Invalid, SeatTaken
from ...languages import small_words
from ...lines.context import WhosePhone
from ...lines.names import find_player, name_words
from ...lines.words import fold
from ..formats import table_file as f
from ..views import KnockView, LobbyView, Remark, remark
from .petitions import Knock
from .state import digest
from .table import LinkedTable
from .table_game import Seat

# The words that identify a knock. They are the same in both languages, and enough for a knock at every seat.
_WORDS = (
    "cactus", "kiwi", "koala", "lasso", "mango", "opera", "panda", "piano", "pizza", "radio", "robot", "safari",
    "taxi", "tennis", "zebra",
)  # fmt: skip
_CHOICES = 3
_OUTCOMES_KEPT = 20


class Door:
    """The claims and knocks of one table."""

    def __init__(self, table: LinkedTable) -> None:
        self._table, self._state, self._petitions = table, table.state, table.petitions

    def _seat(self, name: str) -> Seat:
        return self._state.seats[find_player(name, self._state.players)]

    def _is_open(self, seat: Seat) -> bool:
        """Return whether the seat can be claimed without knocking."""
        return seat.secret is None and (seat.freed or not (seat.closed or self._state.present.played))

    def lobby(self, secret: str = "") -> LobbyView:
        """Return the view for a screen without a seat. Its `secret`, if any, tells of its knock or its lost seat."""
        with self._table.lock:
            state = self._state
            unclaimed = frozenset(number for number, seat in enumerate(state.seats) if self._is_open(seat))
            view = LobbyView(state.players, unclaimed, state.box.demo, held=state.seated)
            for knock in self._knocks():
                if knock.secret == digest(secret):
                    return view._replace(knocked=(knock.seat.name, knock.word))
            why = self._petitions.turned_away.get(digest(secret), "seat-not-yours")
            return view._replace(note=remark(why)) if secret and not self._table.seat_with(secret) else view

    def claim(self, name: str, by_host: bool = False) -> str:
        """Take an open seat, and return its new secret. Only a digest of that is kept."""
        with self._table.lock:
            seat = self._seat(name)
            if not self._is_open(seat) and not (by_host and seat.secret is None):
                raise SeatTaken("seat-taken" if seat.secret else "claims-closed", name=seat.name)
            secret = secrets.token_urlsafe(16)
            self._table.change(f.Claim(digest(secret), seat=self._state.seats.index(seat)))
            return secret

    def free(self, name: str) -> list[Remark]:
        """Take the named seat from its holder and open it to a new claim. The word for "everyone" frees all."""
        with self._table.lock:
            if " ".join(name_words(name)) in small_words("everyone") and self._state.named(name) is None:
                return self.free_all()
            seat = self._seat(name)
            self._table.change(f.Free(seat=self._state.seats.index(seat)))
            return [remark("news-free", name=seat.name)]

    def free_all(self) -> list[Remark]:
        with self._table.lock:
            self._table.change(f.FreeAll())
            return [remark("news-free", name=name) for name in self._state.players]

    def close(self) -> None:
        """Stop taking claims, so that a newcomer has to knock."""
        self._table.change(f.Close())

    # Knocking

    def knock(self, name: str) -> tuple[str, str | None]:
        """Ask for a seat, and return a secret that works once its owner is let in, and the word to show.

        An open seat is claimed at once, and needs no word.
        """
        with self._table.lock:
            if self._is_open(seat := self._seat(name)):
                return self.claim(name), None
            for earlier in self._knocks():
                if earlier.seat is seat:
                    self._turn_away(earlier, "knock-overtaken")
            used = {word for knock in self._petitions.knocks for word in knock.words}
            words = secrets.SystemRandom().sample([word for word in _WORDS if word not in used], _CHOICES)
            secret = secrets.token_urlsafe(16)
            self._petitions.knocks.append(Knock(seat, digest(secret), seat.secret, words[0], tuple(sorted(words))))
            self._table.tell(remark("news-knock", name=seat.name))
            return secret, words[0]

    def _knocks(self) -> list[Knock]:
        """Return the waiting knocks, after turning away those that have expired or whose seat has changed."""
        for knock in list(self._petitions.knocks):
            if knock.expired or knock.seat not in self._state.seats or knock.seat.secret != knock.replaces:
                self._turn_away(knock, "knock-seat-free" if self._is_open(knock.seat) else "knock-expired")
                self._table.tell(remark("news-knock-expired", name=knock.seat.name))
        return list(self._petitions.knocks)

    def _turn_away(self, knock: Knock, why: str) -> None:
        self._petitions.knocks.remove(knock)
        recent = list(self._petitions.turned_away.items())[-_OUTCOMES_KEPT:]
        self._petitions.turned_away = dict([*recent, (knock.secret, why)])

    def _may_admit(self, knock: Knock, by: Seat | None) -> bool:
        """Return whether `by` may: the keyboard and the holder always, others while no holder is connected."""
        return by in (None, knock.seat) or not (knock.seat.secret and self._table.is_connected(knock.seat))

    def knocks(self, seat: Seat | None) -> tuple[KnockView, ...]:
        """Return the waiting knocks as that seat sees them, or as the keyboard does for None."""
        with self._table.lock:
            return tuple(
                KnockView(self._state.seats.index(knock.seat), knock.words if self._may_admit(knock, seat) else ())
                for knock in self._knocks()
            )

    def admit(self, word: str, by: Seat | None, own_seat: Seat | None = None, whose: str | None = None) -> Remark:
        """Let in whoever shows that word.

        Another of the words on offer ends that knock, or one could try all three. For their `own_seat`, the player says
        `whose` screen it is. If it is an "other" player's, they vacate the seat.
        """
        with self._table.lock:
            if not (knocks := self._knocks()):
                raise Invalid("nobody-knocks")
            if (knock := next((one for one in knocks if fold(word) in one.words), None)) is None:
                raise Invalid("admit-how", words=[offered for one in knocks for offered in one.words])
            seat = knock.seat
            if not self._may_admit(knock, by):
                raise Invalid("holder-decides", name=seat.name)
            if fold(word) != knock.word:
                self._decline(knock, by)
                raise Invalid("admit-wrong-word")
            if seat is not own_seat and whose == "other":
                raise Invalid("admit-not-yours", word=knock.word)
            if seat is own_seat and whose is None and not self._state.present.played:
                raise WhosePhone(knock.word, seat.name)
            number, said = (
                self._state.seats.index(seat),
                remark("news-new-screen" if by is seat else "news-admitted", name=seat.name, by=by.name if by else ""),
            )
            if whose == "other":
                self._table.change(self._state.present.giving_up(seat))
                said = remark("news-claim", name=seat.name)
            self._table.change(f.Claim(knock.secret, seat=number), news=said)
            self._petitions.knocks.remove(knock)
            return said

    def decline(self, name: str, by: Seat | None) -> list[Remark]:
        """Turn away the knock for the named seat, or every knock if there is no name."""
        with self._table.lock:
            knocks = [knock for knock in self._knocks() if not name or knock.seat is self._seat(name)]
            if not knocks:
                raise Invalid("nobody-knocks")
            return [self._decline(knock, by) for knock in knocks]

    def _decline(self, knock: Knock, by: Seat | None) -> Remark:
        self._turn_away(knock, "knock-declined")
        self._table.tell(said := remark("news-knock-declined", name=knock.seat.name, by=by.name if by else ""))
        return said
