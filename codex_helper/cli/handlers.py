"""The shell commands that do more than carry out their line: they open the prompt, ask, serve or build."""

from collections.abc import Callable
from dataclasses import replace
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import Any

from ..app.views import LayingView, OwnGridView, Reply, SetupView, remark
from ..decoding import decoded
from ..game.errors import Invalid, Refusal, Usage
from ..lines.commands import FreeForm, Plain
from ..lines.flags import Flags, as_begin, as_new, as_practice, as_setup
from ..lines.words import as_line, split_arguments
from ..terminal import streams
from ..terminal.output import Output
from ..wording.wording import Wording

Arguments = tuple[str, ...]
MAX_SCRIPT_BYTES = 10_000_000


def open_prompt(output: Output, opening: Callable[[], Reply] | None = None) -> int:
    """Play at the prompt. If the player leaves it for a shell command such as `host`, that is in `output.then`."""
    from ..terminal.consoles import converse
    from ..terminal.prompt import Prompt

    if opening and not output.at_prompt:
        return output.reply(opening)
    try:
        reply = opening() if opening else None
        output.session.current()
    except Refusal as refusal:
        return output.refuse(refusal)
    output.then = converse(lambda size: Prompt(output.session, size).dialogue(reply))
    return 0


def resume_or_welcome(output: Output) -> int:
    if output.as_json:
        return output.lines(streams.input_lines())
    if not streams.interactive() and output.session.try_current():
        return output.line("sheet") or output.lines(streams.input_lines())
    return open_prompt(output)


def _asked(dialogue: Any, if_left: str = "left-early") -> Any:
    from ..terminal.consoles import converse

    if (answer := converse(dialogue)) is None:
        raise Invalid(if_left)
    return answer


def on_page_or_prompt(output: Output, flags: Flags, opening: Callable[[], Reply]) -> int:
    if "page" not in flags:
        return open_prompt(output, opening)
    from .hosting import serve_own_game

    return serve_own_game(opening, output)


def _setup(output: Output, names: Arguments, flags: Flags) -> int:
    session, request = output.session, as_setup(names, flags)

    def at_prompt() -> Reply:
        from ..terminal.consoles import converse
        from ..terminal.paint import print_rows
        from ..terminal.setup_screens import grid_picture, laying_dialogue, step_by_step

        reply: Reply | None = session.carry_out(request)
        if reply and reply.lay and isinstance(reply.view, LayingView):
            reply = converse(laying_dialogue(reply, Wording(session.language, reply.view.players)))
        if reply is None:
            raise Invalid("lay-left")
        if not isinstance(setup := reply.view, SetupView | OwnGridView) or not streams.has_console():
            return reply
        wording = Wording(session.language, setup.players)
        converse(step_by_step(setup, wording, takes_lines=False))
        if isinstance(setup, OwnGridView):
            return Reply(remarks=reply.remarks)
        print_rows(grid_picture(setup.grid, wording, streams.width()))  # the steps' screen has gone by now
        return Reply(remarks=reply.remarks if setup.at_table else (*reply.remarks, remark("setup-next")))

    if output.at_prompt:
        return output.reply(at_prompt)
    return output.command(request) or (output.lines(streams.input_lines(), only_laying=True) if output.laying else 0)


def _play(output: Output, script: Arguments, flags: Flags) -> int:
    if not script:
        return open_prompt(output) if output.at_prompt else output.lines(streams.input_lines())
    path = Path(script[0])
    try:
        file = path.open("rb")
    except OSError as error:
        return output.refuse(Usage("file-unreadable", path=path, cause=error.strerror))
    with file:
        if not path.is_file():  # a pipe with a name, whose writer may wait for each reply
            return output.lines(streams.lines_of(streams.as_pipe(TextIOWrapper(file))))
        data = file.read(MAX_SCRIPT_BYTES + 1)
    if len(data) > MAX_SCRIPT_BYTES:
        return output.refuse(Invalid("script-too-big", path=path, limit=MAX_SCRIPT_BYTES // 1_000_000))
    return output.lines(streams.lines_of(StringIO(decoded(data))))


def _new(output: Output, names: Arguments, flags: Flags) -> int:
    return output.command(replace(as_new(names, flags), own=bool(names)))


def _begin(output: Output, name: Arguments, flags: Flags) -> int:
    session, request = output.session, as_begin(name, flags)

    def opening() -> Reply:
        if request.me is None and output.at_prompt and (pending := session.storage.pending_setup()):
            from ..terminal.dialogues import ask_who_i_am

            me = _asked(ask_who_i_am(Wording(session.language), pending.players))
            return session.carry_out(replace(request, me=me))
        return session.carry_out(request)

    return open_prompt(output, opening)


def _practice(output: Output, choices: Arguments, flags: Flags) -> int:
    return on_page_or_prompt(output, flags, lambda: output.session.carry_out(as_practice(choices, flags)))


def _tutorial(output: Output, _: Arguments, flags: Flags) -> int:
    return on_page_or_prompt(output, flags, lambda: output.session.carry_out(FreeForm("tutorial")))


def _host(output: Output, names: Arguments, flags: Flags) -> int:
    from .hosting import Hosting, host_table

    try:
        port = int(flags["port"]) if "port" in flags else None
    except ValueError:
        return output.refuse(Usage("usage-option", word=f"--port {flags['port']}"))
    me, box, address = map(flags.get, ("me", "box", "address"))
    return host_table(Hosting(names, me, box, "hints" in flags, address, port, as_setup((), flags)), output)


def _join(output: Output, link: Arguments, flags: Flags) -> int:
    from .joining import take_seat

    return open_prompt(output, lambda: take_seat(next(iter(link), None), flags.get("me"), output))


def _site(output: Output, folder: Arguments, flags: Flags) -> int:
    from ..site.build import build_site

    def work() -> Reply:
        if not folder:
            raise Usage("site-where")
        return Reply(remarks=(remark("site-written", path=folder[0], size=build_site(Path(folder[0])) / 1e6),))

    return output.reply(work)


def _box(output: Output, words: Arguments, flags: Flags) -> int:
    if words or output.as_json:
        return output.command(FreeForm("box", (*words[:1], *split_arguments(as_line(words[1:])))))
    from ..terminal.box_wizard import box_wizard

    session = output.session
    if_left = "left-painting" if session.by_hand else "left-early"
    return output.reply(lambda: _asked(box_wizard(session, Wording(session.language)), if_left))


_SPECIAL: dict[str, Callable[[Output, Arguments, Flags], int]] = {
    "play": _play,
    "new": _new,
    "begin": _begin,
    "practice": _practice,
    "tutorial": _tutorial,
    "setup": _setup,
    "host": _host,
    "join": _join,
    "site": _site,
    "box": _box,
    "stats": lambda output, *_: output.command(Plain("stats")),
}


def carry_out(verb: str, output: Output, words: Arguments, flags: Flags) -> int:
    """Run a shell command, and return its exit status. Most go to the session as the line that one could type."""
    if verb in _SPECIAL:
        return _SPECIAL[verb](output, words, flags)
    return output.command(FreeForm(verb, (*words, *(f"--{name}={value}" for name, value in flags.items()))))
