"""A whole reply in words, and as JSON with its sentences."""

from ..app import views as v
from ..app.formats.replies import Json, reply_json
from . import game, history
from .wording import Wording


def reference(view: v.Reference, wording: Wording) -> str:
    """Return the text of some pages of the help or the rules."""
    pages = [wording.say(f"{view.book}-{topic}") for topic in view.topics]
    return "\n\n".join([*pages, wording.say("rules-foot")] if view.book == "rules" else pages)


def _view(view: v.View | None, status: v.Status | None, wording: Wording) -> list[str]:
    """Return the sentences of a view that is told rather than drawn, and nothing for any other."""
    say = wording.say
    match view:
        case v.WhyView() | v.RevealView():
            from . import reasons

            return reasons.why(view, wording) if isinstance(view, v.WhyView) else reasons.revealed(view, wording)
        case v.CodesView() if status and status.conflict:
            from . import reasons

            return reasons.conflict(status.conflict, wording)
        case v.HintView():
            from . import coaching

            return coaching.hint(view, wording)
        case v.SharedBox():
            return [say("box-share"), f"codex-helper {view.line}"]
        case v.InvitationView():
            return [say("invite-how"), view.link]
        case v.GamesView():
            listed = [
                f"{'*' if one.current else ' '}{n:2} {_summary(one, wording)}" for n, one in enumerate(view.games, 1)
            ]
            tables = [say("tables-item" if one.players else "games-damaged", **one._asdict()) for one in view.tables]
            hosted = [say("tables-head"), *(f"    {table}" for table in tables)] if tables else []
            foot = [say("games-foot"), *[say("games-current")] * any(one.current for one in view.games)]
            return [*listed, " ".join(foot), *hosted] if listed else hosted or [say("no-game")]
        case v.StatsView():
            scores = [say("stats-item", name=name, **score._asdict()) for name, score in view.players.items()]
            practice = [say("stats-practice", **view.practice._asdict())] if view.practice.games else []
            return [*(scores or [say("stats-none")]), *practice, *results(view, wording)]
        case v.Settings():
            level = [say("settings-level", level=view.level)] if view.level else []
            name = None if view.language == "system" else Wording(view.language).say("language-name")
            return [
                say("settings-language" if name else "settings-language-system", name=name),
                say(f"settings-mask-{view.mask}"),
                *level,
            ]
        case v.LevelView() if not wording.speaks:  # a page shows it
            return [say("level-now", why=say(f"level-{view.level}-why"))]
        case v.Relayed():
            return [say("relayed", text=text) for text in view.remarks]
    return []


def results(view: v.StatsView, wording: Wording) -> list[str]:
    """Return a sentence for each game of a linked table, with its number."""
    return [
        wording.say(
            "result-won" if game.winner else "result-playing" if number == len(view.games) else "result-unfinished",
            number=number,
            **game._asdict(),
        )
        for number, game in enumerate(view.games, 1)
    ]


def _summary(summary: v.GameSummary, wording: Wording) -> str:
    key = "games-damaged" if not summary.players else "games-won" if summary.winner else "games-item"
    return wording.say(key, **summary._asdict())


def sentences(reply: v.Reply, status: v.Status | None, wording: Wording) -> list[str]:
    return [
        *_view(reply.view, status, wording),
        *game.narration(reply.deeds, wording),
        *wording.remarks(reply.remarks),
        *game.doubts(reply.doubts, status, wording),
    ]


def as_json(reply: v.Reply, status: v.Status | None, wording: Wording) -> Json:
    data = reply_json(reply, status)
    if isinstance(reply.view, v.Reference):
        data["text"] = reference(reply.view, wording)
    if isinstance(reply.view, v.LogView):
        rows = reply.view.rows
        data["history"] = [" ".join([history.happened(row, wording), *history.upshot(row, wording)]) for row in rows]
    said = sentences(reply, status, wording)
    if status and status.lesson and (reply.changed_log or reply.game):
        said += wording.remarks([status.lesson.said])
    return data | ({"remarks": said} if said else {})
