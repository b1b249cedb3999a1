"""The Typer commands. They parse, and leave all work to `app`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..app import shelf
from ..app.reply import Reply
from ..game.errors import Invalid, Refusal
from ..lines.context import Command
from ..lines.words import split_arguments
from ..store.files import StoreError
from ..ui import terminal
from .output import USAGE, Output

# Locals hold secrets, so Typer must never print them. Help is our own, because it comes in two languages.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": []})

Words = Annotated[list[str] | None, typer.Argument()]
Me = Annotated[str | None, typer.Option("--me", "--ik")]
BoxChoice = Annotated[str | None, typer.Option("--box", "--doos")]
Seed = Annotated[str | None, typer.Option("--seed")]


def run_command(words: list[str], output: Output) -> int:
    if "--help" in words or "-h" in words:
        topic = words[0] if not words[0].startswith("-") else "all"
        print(output.helper.voice.say(f"usage-{topic}"))
        return 0
    try:
        return int(app(words or ["start"], standalone_mode=False, obj=output))
    except typer.TyperException as error:
        word = getattr(error, "option_name", None) or " ".join(words)
        return output.refuse(Refusal("usage-option", word=word), USAGE)


def _output(context: typer.Context) -> Output:
    output: Output = context.obj
    return output


def _line(context: typer.Context, verb: str, *arguments: Any) -> int:
    output = _output(context)
    return output.reply(lambda: output.helper.carry_out(verb, Command(verb, arguments)))


def _then_prompt(output: Output, opening: Any) -> int:
    from .consoles import open_prompt

    return open_prompt(output, opening) if output.at_prompt else output.reply(opening)


@app.command(hidden=True)
def start(context: typer.Context) -> int:
    from .consoles import open_prompt

    output = _output(context)
    if output.as_json:
        return output.lines(terminal.input_lines())
    if not terminal.interactive() and output.helper.current_path():
        return output.line("sheet") or output.lines(terminal.input_lines())
    return open_prompt(output)


@app.command()
def play(context: typer.Context, script: Annotated[Path | None, typer.Argument()] = None) -> int:
    output = _output(context)
    if script is None:
        return start(context) if output.at_prompt else output.lines(terminal.input_lines())
    try:
        file = script.open("rb")
    except OSError as error:
        return output.refuse(StoreError("file-unreadable", path=script, cause=error.strerror), USAGE)
    with file:
        return output.lines(terminal.lines_of(file))


@app.command()
def new(context: typer.Context, names: Words = None, me: Me = None, box: BoxChoice = None) -> int:
    output = _output(context)
    return output.reply(lambda: shelf.new(output.helper, _between_commas(names), me, box))


def _between_commas(names: list[str] | None) -> list[str]:
    """The shell's words, unless commas say where the names end."""
    typed = " ".join(names or ())
    return split_arguments(typed) if "," in typed else names or []


@app.command()
def begin(context: typer.Context, name: Words = None, me: Me = None, box: BoxChoice = None) -> int:
    output = _output(context)

    def opening() -> Reply:
        chosen = me or " ".join(name or ()) or None
        if chosen is None and output.at_prompt and (pending := output.helper.home.pending_setup()):
            from ..app.questions import ask_who_i_am
            from .consoles import converse

            if (seat := converse(ask_who_i_am(output.helper.voice, pending.players))) is None:
                raise Invalid("left-early")
            chosen = f"p{seat + 1}"
        return shelf.begin(output.helper, chosen, box)

    return _then_prompt(output, opening)


@app.command()
def practice(context: typer.Context, choices: Words = None, seed: Seed = None) -> int:
    output = _output(context)
    arguments = [*(choices or ()), *(() if seed is None else ("--seed", seed))]
    return _then_prompt(output, lambda: shelf.practice_line(output.helper, arguments))


@app.command()
def games(context: typer.Context) -> int:
    return _line(context, "games")


@app.command()
def resume(context: typer.Context, name: Words = None) -> int:
    if not name:
        return _output(context).refuse(Invalid("resume-which"), USAGE)
    return _line(context, "resume", *name)


@app.command()
def rules(context: typer.Context, topic: Words = None) -> int:
    return _line(context, "rules", *(topic or ()))


@app.command()
def box(context: typer.Context, words: Words = None) -> int:
    output = _output(context)
    if words or output.as_json:
        words = words or []
        return _line(context, "box", *words[:1], *_between_commas(words[1:]))

    def guided() -> Reply:
        from ..app.box_wizard import box_wizard
        from .consoles import converse

        if (reply := converse(box_wizard(output.helper))) is None:
            raise Invalid("left-early")
        return reply

    return output.reply(guided)


@app.command()
def setup(
    context: typer.Context,
    names: Words = None,
    players: Annotated[str | None, typer.Option("--players", "--spelers")] = None,
    advanced: Annotated[bool, typer.Option("--advanced", "--gevorderd")] = False,
    auto: Annotated[bool, typer.Option("--auto")] = False,
    fair: Annotated[bool, typer.Option("--fair", "--eerlijk")] = False,
    seed: Seed = None,
    svg: Annotated[Path | None, typer.Option("--svg")] = None,
) -> int:
    from .setup import Request, run_setup

    return run_setup(Request(_between_commas(names), players, advanced, auto, fair, seed, svg), _output(context))
