"""The real prompt, without a terminal: lines go in, and the screen comes out as text."""

from codex_helper.app.session.places import at_computer, on_own_page
from codex_helper.app.session.session import Platform
from codex_helper.app.views import Settings
from codex_helper.store.home import Home
from codex_helper.terminal.prompt import Prompt
from codex_helper.web import answers
from codex_helper.wording.wording import Wording

from .thumbs import Thumb


def session(language="en", mask="codes", storage=None):
    return at_computer(Platform(storage or Home(), None, None), Settings(mask=mask), language, on_screen=True)


class AtPrompt:
    def __init__(self, columns=80, rows=24, language="en", mask="codes", open_session=None):
        self.size = (columns, rows - 2)
        self.session = open_session or session(language, mask)
        self._dialogue = Prompt(self.session, lambda: self.size).dialogue()
        self.page = next(self._dialogue)

    def type(self, *lines):
        """Several lines arrive as a paste does: nothing is drawn between them."""
        for line in lines:
            self.page = self._dialogue.send(line)
        return self.text

    @property
    def rows(self):
        return [row.plain.rstrip() for row in self.page.body(*self.size)]

    @property
    def text(self):
        """However it is wrapped."""
        return " ".join(" ".join(self.rows).split())


def own_page(language="en"):
    """A phone on the current game."""
    (computer := session()).current()
    on_page = on_own_page(computer)
    return Thumb(lambda body: answers.to_tap(on_page, answers.read_asked(body), Wording(language)))
