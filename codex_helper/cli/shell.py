"""Makes Typer's commands, their help and their completion from the table of commands."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from .. import __version__
from ..game.errors import Usage
from ..languages import spellings_in
from ..lines.flags import PAGE, Flag, Syntax
from ..lines.names import split_names
from ..lines.vocabulary import VERBS, in_language
from ..lines.words import as_line, with_plain_dashes
from ..terminal.output import Output
from ..wording.wording import Wording
from .handlers import carry_out, resume_or_welcome
from .invocation import JSON_FLAG, LANGUAGE_FLAGS

_ONE_WORD = ("script", "folder", "link")  # the other arguments take any number


def run_command(command: str | None, words: list[str], literal: list[str], output: Output) -> int:
    syntax = _commands(output).get(command or "", Syntax())
    arguments = [*([command] if command else []), *_repaired(words, syntax), *(["--", *literal] if literal else [])]
    try:
        status = int(_build(output)(arguments, prog_name="codex-helper", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return output.refuse(Usage("usage-option", word=getattr(error, "option_name", None) or " ".join(arguments)))
    then, output.then = output.then, None
    return run_command(then.verb, list(then.words), [], output) if then else status


def _commands(output: Output) -> dict[str, Syntax]:
    return {"play": Syntax("script"), **output.session.shell_commands}


def _repaired(words: list[str], syntax: Syntax) -> list[str]:
    """Give names and flags the repairs of a typed line. A picture's path stays as it is."""
    if not syntax.typed_flags:
        return words
    kept: list[str] = []
    rest: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        flag = with_plain_dashes(word)
        as_is = flag.startswith("--svg") or with_plain_dashes(before) == "--svg" or not word or word == "-h"
        (kept if as_is else rest).append(flag if flag.startswith("--svg") else word)
    return [*split_names(as_line(rest, syntax.with_a_value), syntax.with_a_value), *kept]


def _option(flag: Flag, wording: Wording) -> Any:
    about = "box-choice" if flag.name == "box" else flag.name  # `box` is a command too
    metavar = flag.value or None
    return typer.Option(*flag.spellings, metavar=metavar, help=wording.say(f"usage-{about}"), show_default=False)


def _function_for(verb: str, syntax: Syntax, output: Output) -> Callable[..., int]:
    """Return the function that Typer calls for a command, with a made-up signature for Typer to read."""
    wording = Wording(output.session.language)

    def complete(incomplete: str) -> list[str]:
        choices = (in_language(choice, wording.language) for choice in syntax.choices or ())
        return [word for word in choices if word.startswith(incomplete)]

    def run(**given: Any) -> int:
        words = given.pop(argument_name, None)
        if empty := next((name for name, value in given.items() if value == ""), None):
            return output.refuse(Usage("flag-needs-value", flag=f"--{empty}"))
        flags = {name: "" if value is True else value for name, value in given.items() if value not in (None, False)}
        return carry_out(verb, output, (words,) if isinstance(words, str) else tuple(words or ()), flags)

    argument_name, types = (syntax.argument or "").rpartition("-")[2], {}
    if syntax.argument:
        about, completion = wording.say(f"usage-{syntax.argument}"), complete if syntax.choices else None
        argument = typer.Argument(help=about, show_default=False, autocompletion=completion)
        types[argument_name] = Annotated[str | None if syntax.argument in _ONE_WORD else list[str] | None, argument]
    for flag in syntax.flags:
        types[flag.name] = Annotated[str | None if flag.value else bool, _option(flag, wording)]
    switches = {flag.name for flag in syntax.flags if not flag.value}
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=False if name in switches else None, annotation=annotation)
        for name, annotation in types.items()
    ]
    vars(run)["__signature__"] = Signature(parameters)
    return run


def _build(output: Output) -> typer.Typer:
    """Return the application. It is built for each run, because its help is in the user's language."""
    language, commands = output.session.language, _commands(output)
    wording = Wording(language)
    headings = list(zip(*(Wording(each).say("usage-headings").split("|") for each in ("en", language)), strict=True))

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
            lines = (in_language(verb, language) for verb in VERBS if language != "en" or verb not in commands)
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

    @app.callback(invoke_without_command=True)
    def everywhere(
        context: typer.Context,
        as_json: Annotated[bool, typer.Option(JSON_FLAG, help=wording.say("usage-json"))] = False,
        lang: Annotated[str | None, typer.Option(*LANGUAGE_FLAGS, help=wording.say("usage-lang"))] = None,
        version: Annotated[bool, _option(Flag("version"), wording)] = False,
        page: Annotated[bool, _option(PAGE, wording)] = False,
    ) -> int:
        if version:
            print(f"codex-helper {__version__}")
            raise typer.Exit
        if page and context.invoked_subcommand:
            raise typer.Exit(output.refuse(Usage("usage-option", word="--page")))
        if page:
            from .hosting import serve_own_game

            return serve_own_game(lambda: None, output)
        return 0 if context.invoked_subcommand else resume_or_welcome(output)

    for verb, syntax in sorted(commands.items()):
        own = spellings_in(language, "commands").get(verb, [in_language(verb, language)])[0]
        about = wording.say(f"usage-{verb}") + (f" ({own})" if own != verb else "")
        app.command(verb, cls=Command, help=about)(_function_for(verb, syntax, output))
    return app
