"""The Typer commands. They parse, and build the same requests that typed lines do."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from .. import __version__
from ..app.views import LayingView, OwnGridView, Reply, SetupView, remark
from ..game.errors import Invalid, Refusal, Usage
from ..languages import spellings_in
from ..lines.commands import New, NewPractice, Plain, SetUp, Worded
from ..lines.flags import SPELLINGS
from ..lines.names import split_names
from ..lines.vocabulary import BOX_VERBS, RULE_TOPICS, SETTINGS, STRENGTHS, VERBS, Words, in_language
from ..lines.words import as_line, split_arguments, with_plain_dashes
from ..terminal import streams
from ..terminal.output import Output
from ..wording.wording import Wording
from .invocation import COMMANDS, JSON_FLAG, LANGUAGE_FLAGS

Run = Callable[..., int]

_TAKE_NAMES = ("new", "begin", "setup", "host", "join", "practice")


def run_command(command: str | None, words: list[str], literal: list[str], output: Output) -> int:
    arguments = [*([command] if command else []), *_repaired(command, words), *(["--", *literal] if literal else [])]
    try:
        return int(_build(output)(arguments, prog_name="codex-helper", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return output.refuse(Usage("usage-option", word=getattr(error, "option_name", None) or " ".join(arguments)))


def _repaired(command: str | None, words: list[str]) -> list[str]:
    """Names get the repairs of a typed line. A path or a link stays as it is."""
    if command not in _TAKE_NAMES:
        return words
    kept: list[str] = []
    rest: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        flag = with_plain_dashes(word)
        as_is = flag.startswith("--svg") or with_plain_dashes(before) == "--svg" or not word or word == "-h"
        (kept if as_is else rest).append(flag if flag.startswith("--svg") else word)
    return [*split_names(as_line(rest)), *kept]


def open_prompt(output: Output, opening: Callable[[], Reply] | None = None) -> int:
    from ..terminal.consoles import converse
    from ..terminal.prompt import Prompt

    if opening and not output.at_prompt:
        return output.reply(opening)
    try:
        reply = opening() if opening else None
        output.session.current()
    except Refusal as refusal:
        return output.refuse(refusal)
    then = converse(lambda size: Prompt(output.session, size).dialogue(reply))
    return run_command(then.verb, list(then.words), [], output) if then else 0


def _resume_or_welcome(output: Output) -> int:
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


def _set_up(request: SetUp, output: Output) -> int:
    session = output.session

    def at_prompt() -> Reply:
        from ..terminal.consoles import converse
        from ..terminal.paint import print_rows
        from ..terminal.setups import grid_picture, laying_dialogue, step_by_step

        reply: Reply | None = session.carry_out(request)
        if reply and isinstance(reply.view, LayingView) and session.setting_up:
            reply = converse(laying_dialogue(reply.view, session.lay, output.wording))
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
    return output.command(request) or (
        output.lines(streams.input_lines(), only_laying=True) if session.setting_up else 0
    )


def _build(output: Output) -> typer.Typer:
    """Built for each run, because its help is in the user's language."""
    session, language = output.session, output.session.language
    wording = Wording(language)
    headings = zip(*(Wording(each).say("usage-headings").split("|") for each in ("en", language)), strict=True)

    def translated(text: str) -> str:
        for english, ours in headings:
            text = text.replace(english, ours)
        return text

    class Command(TyperCommand):
        def get_help(self, ctx: Any) -> str:
            return translated(super().get_help(ctx))

    class Group(TyperGroup):
        def get_help(self, ctx: Any) -> str:
            return translated(super().get_help(ctx))

        def shell_complete(self, ctx: Any, incomplete: str) -> Any:
            found = super().shell_complete(ctx, incomplete)
            lines = (in_language(verb, language) for verb in VERBS if language != "en" or verb not in COMMANDS)
            item = type(super().shell_complete(ctx, "")[0])
            return [*found, *(item(word) for word in lines if word.startswith(incomplete))]

    # Locals hold secrets, so Typer must never print them.
    app = typer.Typer(
        cls=Group,
        help=wording.say("usage-all"),
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )

    def command(name: str) -> Callable[[Run], Run]:
        own = spellings_in(language, "commands").get(name, [in_language(name, language)])[0]
        also = f" ({own})" if own != name else ""
        return app.command(name, cls=Command, help=wording.say(f"usage-{name}") + also)

    def option(name: str, about: str = "") -> Any:
        spellings = SPELLINGS.get(name, (f"--{name}",))
        return typer.Option(*spellings, help=wording.say(f"usage-{about or name}"), show_default=False)

    def argument(about: str, choices: Words | None = None) -> Any:
        def complete(incomplete: str) -> list[str]:
            return [
                word for word in (in_language(each, language) for each in choices or ()) if word.startswith(incomplete)
            ]

        return typer.Argument(
            help=wording.say(f"usage-{about}"), show_default=False, autocompletion=complete if choices else None
        )

    def worded(verb: str, words: list[str] | None) -> int:
        return output.command(Worded(verb, tuple(words or ())))

    @app.callback(invoke_without_command=True)
    def everywhere(
        context: typer.Context,
        as_json: Annotated[bool, typer.Option(JSON_FLAG, help=wording.say("usage-json"))] = False,
        lang: Annotated[str | None, typer.Option(*LANGUAGE_FLAGS, help=wording.say("usage-lang"))] = None,
        version: Annotated[bool, option("version")] = False,
        page: Annotated[bool, option("page")] = False,
    ) -> int:
        if version:
            print(f"codex-helper {__version__}")
            raise typer.Exit
        if page and context.invoked_subcommand:
            raise typer.Exit(output.refuse(Usage("usage-option", word="--page")))
        if page:
            from .hosting import serve_own_game

            return serve_own_game(lambda: None, output)
        return 0 if context.invoked_subcommand else _resume_or_welcome(output)

    @command("play")
    def play(script: Annotated[Path | None, argument("script")] = None) -> int:
        if script is None:
            return open_prompt(output) if output.at_prompt else output.lines(streams.input_lines())
        try:
            file = script.open("rb")
        except OSError as error:
            return output.refuse(Usage("file-unreadable", path=script, cause=error.strerror))
        with file:
            return output.lines(streams.lines_of(file))

    @command("new")
    def new(
        names: Annotated[list[str] | None, argument("names")] = None,
        me: Annotated[str | None, option("me")] = None,
        box: Annotated[str | None, option("box", "box-choice")] = None,
        pass_start: Annotated[bool, option("next")] = False,
    ) -> int:
        return output.command(New(tuple(names or ()), me, box, pass_start, own=bool(names)))

    def on_page_or_prompt(opening: Callable[[], Reply], page: bool) -> int:
        if not page:
            return open_prompt(output, opening)
        from .hosting import serve_own_game

        return serve_own_game(opening, output)

    @command("practice")
    def practice(
        choices: Annotated[list[str] | None, argument("choices", STRENGTHS)] = None,
        seed: Annotated[str | None, option("seed")] = None,
        box: Annotated[str | None, option("box", "box-choice")] = None,
        page: Annotated[bool, option("page")] = False,
    ) -> int:
        return on_page_or_prompt(lambda: session.carry_out(NewPractice(tuple(choices or ()), seed, box)), page)

    @command("tutorial")
    def tutorial(page: Annotated[bool, option("page")] = False) -> int:
        return on_page_or_prompt(lambda: session.carry_out(Worded("tutorial")), page)

    @command("host")
    def host(
        names: Annotated[list[str] | None, argument("names")] = None,
        me: Annotated[str | None, option("me")] = None,
        box: Annotated[str | None, option("box", "box-choice")] = None,
        hints: Annotated[bool, option("hints")] = False,
        address: Annotated[str | None, option("address")] = None,
        port: Annotated[int | None, option("port")] = None,
        advanced: Annotated[bool, option("advanced")] = False,
        auto: Annotated[bool, option("auto")] = False,
        fair: Annotated[bool, option("fair")] = False,
        seed: Annotated[str | None, option("seed")] = None,
        own: Annotated[bool, option("own")] = False,
    ) -> int:
        from .hosting import Hosting, host_table

        setup = SetUp(advanced=advanced, auto=auto, fair=fair, seed=seed, own=own)
        return host_table(Hosting(tuple(names or ()), me, box, hints, address, port, setup), output)

    @command("site")
    def site(folder: Annotated[Path | None, argument("folder")] = None) -> int:
        from ..site.build import build_site

        def work() -> Reply:
            if folder is None:
                raise Usage("site-where")
            return Reply(remarks=(remark("site-written", path=folder, size=build_site(folder) / 1e6),))

        return output.reply(work)

    @command("join")
    def join(
        link: Annotated[str | None, argument("link")] = None, me: Annotated[str | None, option("me")] = None
    ) -> int:
        from .joining import take_seat

        return open_prompt(output, lambda: take_seat(link, me, output))

    @command("setup")
    def setup(
        names: Annotated[list[str] | None, argument("names")] = None,
        players: Annotated[str | None, option("players")] = None,
        advanced: Annotated[bool, option("advanced")] = False,
        auto: Annotated[bool, option("auto")] = False,
        fair: Annotated[bool, option("fair")] = False,
        seed: Annotated[str | None, option("seed")] = None,
        svg: Annotated[Path | None, option("svg")] = None,
        own: Annotated[bool, option("own")] = False,
        anew: Annotated[bool, option("anew")] = False,
    ) -> int:
        picture = None if svg is None else str(svg)
        return _set_up(SetUp(tuple(names or ()), players, advanced, auto, fair, seed, picture, own, anew), output)

    @command("begin")
    def begin(
        name: Annotated[list[str] | None, argument("name")] = None,
        me: Annotated[str | None, option("me")] = None,
        box: Annotated[str | None, option("box", "box-choice")] = None,
    ) -> int:
        def opening() -> Reply:
            chosen = me or " ".join(name or ()) or None
            if chosen is None and output.at_prompt and (pending := session.storage.pending_setup()):
                from ..terminal.dialogues import ask_who_i_am

                chosen = _asked(ask_who_i_am(wording, pending.players))
            return session.carry_out(New((), chosen, box, from_setup=True))

        return open_prompt(output, opening)

    @command("box")
    def box(words: Annotated[list[str] | None, argument("box-words", BOX_VERBS)] = None) -> int:
        if words or output.as_json:
            return worded("box", [*(words or ())[:1], *split_arguments(as_line((words or ())[1:]))])
        from ..terminal.box_wizard import box_wizard

        return output.reply(
            lambda: _asked(box_wizard(session, wording), "left-painting" if session.by_hand else "left-early")
        )

    @command("games")
    def games(words: Annotated[list[str] | None, argument("game")] = None) -> int:
        return worded("games", words)

    @command("resume")
    def resume(name: Annotated[list[str] | None, argument("game")] = None) -> int:
        return worded("resume", name)

    @command("stats")
    def stats() -> int:
        return output.command(Plain("stats"))

    @command("rules")
    def rules(topic: Annotated[list[str] | None, argument("topic", RULE_TOPICS)] = None) -> int:
        return worded("rules", topic)

    @command("settings")
    def settings(change: Annotated[list[str] | None, argument("setting", SETTINGS)] = None) -> int:
        return worded("settings", change)

    return app
