"""Recognising a request that is sent again, because its reply was lost on the way."""

from ...game.errors import Outdated
from ..notepad.notepad import Notepad
from ..notepad.remarks import narrate
from ..views import Reply
from ..views.masking import Mask

_KEPT = 50


class Retries:
    """The first replies to a session's last requests, by the id that a client repeats on a retry."""

    def __init__(self) -> None:
        self._replies: dict[str, Reply] = {}

    def keep(self, request_id: str, reply: Reply) -> None:
        self._replies = dict([*list(self._replies.items())[-_KEPT:], (request_id, reply)])

    def first_reply(self, request_id: str, notepad: Notepad | None, mask: Mask) -> Reply | None:
        """Return the reply that this request first got, or None if it is new or changed nothing.

        A host that was restarted has forgotten its replies. It rebuilds them from the receipts in the table's file.
        """
        if request_id in self._replies:
            return self._replies[request_id]
        if not (notepad and notepad.linked and (receipt := notepad.linked.receipt(request_id))):
            return None
        notepad.sync()
        recorded = receipt.recorded
        try:
            then = notepad.at(receipt.stamp)
        except Outdated:  # its game has gone by
            return mask.reply(Reply(entry=recorded and recorded.number, answer=receipt.answer))
        return mask.reply((narrate(recorded, then.knowledge) if recorded else Reply())._replace(stamp=receipt.stamp))
