"""The entry point. A single line is carried out here, without the cost of importing Typer."""

import errno
import gc
import os
import sys
from collections.abc import Sequence

from ..app.formats.game_file import SeatKey
from ..app.session.places import at_computer
from ..app.session.session import Platform, Session
from ..app.storage import Host
from ..app.views import Settings, SetupView
from ..game.errors import Refusal, Unreadable, Usage
from ..languages import LANGUAGES
from ..lines import vocabulary
from ..lines.reader import verbs_for
from ..lines.vocabulary import whole_verb
from ..lines.words import as_line, fold, with_plain_dashes
from ..store.home import Home
from ..terminal import streams
from ..terminal.output import REFUSED, Output
from ..wording.wording import Wording, known_language
from .invocation import read_invocation


def main() -> None:
    gc.freeze()  # what was imported stays, so a single line need not wait for it to be swept
    streams.prepare_output()
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except OSError as error:
        status = _system_failed(error)
    sys.exit(status)


def _system_failed(error: OSError) -> int:
    streams.abandon_output()
    # A reader that has gone away needs no message. Windows calls that an invalid argument.
    if error.filename or error.errno not in (errno.EPIPE, errno.EINVAL):
        wording = Wording(_language(read_invocation(sys.argv[1:]).language, Settings()))
        streams.complain(
            wording.say(
                "file-unreadable" if error.filename else "output-failed", path=error.filename, cause=error.strerror
            )
        )
    return REFUSED


def run(argv: Sequence[str]) -> int:
    given, home, complaint = read_invocation(argv), Home(), None
    try:
        settings = home.load_settings()
    except Refusal as refusal:  # no reason to stop a game; keep the most secrets meanwhile
        settings, complaint = Settings(mask="hand"), refusal
    output = Output(_session(home, settings, _language(given.language, settings), given.as_json), given.as_json)
    if complaint and not _folder_is_closed(complaint):
        streams.complain(output.wording.refusal(complaint))
    if given.language is not None and known_language(given.language) is None:
        return output.refuse(Usage("word-unknown", word=given.language, options=LANGUAGES))
    return dispatch(given.words, given.literal, output)


def _folder_is_closed(complaint: Refusal) -> bool:
    """Say whether the settings are unreadable because their folder is. The command itself will then say so."""
    return isinstance(complaint, Unreadable) and not os.access(os.path.dirname(str(complaint.details["path"])), os.X_OK)


def dispatch(words: list[str], literal: list[str], output: Output) -> int:
    """Run the arguments as a shell command through Typer, or else as one typed line. Return the exit status."""
    head = fold(words[0]) if words else ""
    verbs = (
        ["play"]
        if head in ("play", *vocabulary.COMMANDS["play"])
        else verbs_for(head, output.session.context())
        if head
        else []
    )
    command = verbs[0] if len(verbs) == 1 and verbs[0] in ("play", *output.session.shell_commands) else None
    if (
        command
        and not whole_verb(head)
        and command not in ("play", "site")
        and not any(word.startswith("-") for word in words)
    ):
        command = None  # so short a word may also begin what is due at the table
    if command or (not words and not literal) or (head.startswith("-") and head[1:2] in ("-", "h")):
        from .shell import run_command

        return run_command(command, words[bool(command) :], literal, output)
    flags = [word for word in map(with_plain_dashes, words) if word.startswith("--") or word == "-h"]
    if flags and "note" not in (whole_verb(fold(word)) for word in words[:3]) and verbs != ["note"]:
        return (
            output.line("help") if flags[0] in ("--help", "-h") else output.refuse(Usage("usage-option", word=flags[0]))
        )
    if verbs in (["rename"], ["players"], ["abandon"]) and len(words) > 2:
        words = [words[0], as_line(words[1:])]
    return output.line(" ".join([*words, *literal]))


def _session(home: Home, settings: Settings, language: str, as_json: bool) -> Session:
    def connect(key: SeatKey) -> Host:
        from ..web.client import HostClient

        return HostClient(key, lambda: session.language, watching=streams.interactive() and not as_json)

    def keep_picture(path: str, setup: SetupView | None) -> None:
        from pathlib import Path

        from ..store.home import check_picture, save_picture
        from ..terminal.svg import setup_svg

        if setup is None:
            return check_picture(Path(path))
        return save_picture(Path(path), setup_svg(setup, Wording(session.language, setup.players)))

    session = at_computer(Platform(home, connect, keep_picture), settings, language, on_screen=not as_json)
    session.by_hand = streams.interactive() and not as_json
    return session


def _language(flagged: str | None, settings: Settings) -> str:
    chosen = (
        flagged,
        os.environ.get("CODEX_HELPER_LANG"),
        settings.language,
        *os.environ.get("LANGUAGE", "").split(":"),
    )
    if language := next(filter(None, (known_language(name) for name in chosen if name)), None):
        return language
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if system is None:
        import locale

        try:
            system = locale.getlocale()[0]
        except ValueError as error:  # Windows may name it `nl-NL`, which only the message then tells
            system = str(error).rpartition(" ")[2]
    return known_language(system or "") or "en"
