"""The entry point. A single line is carried out here, without the cost of importing Typer."""

import os
import sys
from collections.abc import Sequence

from .. import __version__
from ..app.helper import Helper
from ..game.errors import Refusal
from ..lines.vocabulary import whole_verb
from ..lines.words import fold
from ..store.home import Home
from ..store.settings import Settings, load_settings
from ..ui import terminal
from ..ui.voice import LANGUAGES, Voice
from .output import USAGE, Output

COMMANDS = ("play", "setup", "new", "begin", "practice", "games", "resume", "box", "rules")
_IN_DUTCH = {"speel": "play", "opzet": "setup"}


def main() -> None:
    terminal.prepare_output()
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)


def run(argv: Sequence[str]) -> int:
    words, as_json, flagged = _take_global_flags(argv)
    home, complaint = Home(), None
    try:
        settings = load_settings(home.settings)
    except Refusal as refusal:  # no reason to stop a game; keep the most secrets meanwhile
        settings, complaint = Settings(mask="hand"), refusal
    language = _language(flagged, settings)
    output = Output(Helper(home, settings, language, unmasked=as_json), as_json)
    if complaint:
        print(Voice(language).refusal(complaint), file=sys.stderr)
    if flagged is not None and _known_language(flagged) is None:
        return output.refuse(Refusal("word-unknown", word=flagged, options=LANGUAGES), USAGE)
    if words == ["--version"]:
        print(f"codex-helper {__version__}")
        return 0

    head = fold(words[0]) if words else ""
    command = _IN_DUTCH.get(head) or whole_verb(head) or head
    if not words or command in COMMANDS or head.startswith("-"):
        from .commands import run_command

        return run_command([command, *words[1:]] if command in COMMANDS else words, output)
    flags = [word for word in words if word.startswith("--") or word == "-h"]
    if flags and "note" not in (whole_verb(fold(word)) for word in words[:3]) and head != "n":
        if flags[0] in ("--help", "-h"):
            return output.line("help")
        return output.refuse(Refusal("usage-option", word=flags[0]), USAGE)
    return output.line(" ".join(words))


def _take_global_flags(argv: Sequence[str]) -> tuple[list[str], bool, str | None]:
    """`--json` and `--lang` may stand anywhere."""
    words, as_json, language = [], False, None
    rest = iter(argv)
    for word in rest:
        flag, _, value = word.partition("=")
        if word == "--json":
            as_json = True
        elif flag in ("--lang", "--taal"):
            language = value or next(rest, "")
        else:
            words.append(word)
    return words, as_json, language


def _known_language(name: str) -> str | None:
    name = name.lower()
    if name.startswith(("dutch", "nederlands")):
        return "nl"
    return name[:2] if name[:2] in LANGUAGES else None


def _language(flagged: str | None, settings: Settings) -> str:
    for name in (flagged, os.environ.get("CODEX_HELPER_LANG"), settings.language):
        if name and (language := _known_language(name)):
            return language
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if system is None:
        import locale

        system = locale.getlocale()[0] or ""
    return _known_language(system) or "en"
