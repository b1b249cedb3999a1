"""The smallest front end, run in a process in which only the standard library and the package can be imported."""

import sys
from contextlib import nullcontext


class OnlyOurs:
    def find_spec(self, name, path=None, target=None):
        top, _, below = name.partition(".")
        if top not in (*sys.stdlib_module_names, "codex_helper") or (
            top == "codex_helper" and below in ("cli", "terminal", "web", "store")
        ):
            raise ImportError(f"{name} is blocked")


class Memory:
    """A Storage with one GameFile, which is itself."""

    name = path = "game"
    locked = nullcontext

    def create(self, about, text, name=""):
        self.write(text)
        return self

    def games(self):
        return [self]

    def make_current(self, game):
        pass

    def read(self):
        return self.text

    def write(self, text):
        self.text = text


def main():
    sys.meta_path.insert(0, OnlyOurs())
    from codex_helper.app.session.places import at_computer
    from codex_helper.app.session.session import Platform
    from codex_helper.app.views import Settings
    from codex_helper.lines.commands import Advise, NewPractice, Plain
    from codex_helper.wording import coaching, replies
    from codex_helper.wording.wording import Wording

    session = at_computer(Platform(Memory(), None, None), Settings(), "en", on_screen=True)

    def carry_out(line):
        reply, status = session.carry_out(line), session.status()
        print(*replies.sentences(reply, status, Wording().about(status)))
        return reply.view

    carry_out(NewPractice(("2",), "3"))
    while session.status().winner is None:
        carry_out(carry_out(Advise()).advice.line or Plain("pass"))
    print(*coaching.verdict(carry_out(Plain("review")), Wording().about(session.status())))


if __name__ == "__main__":
    main()
