"""Replies as JSON. Scripts rely on these keys, so they must not change. `wording` adds the sentences."""

from ...game.gridcode import grid_code
from ...game.seating import COUNTS_FOR
from ...lines.spelling import spell
from .. import views as v

Json = dict[str, object]

_MARKS = {"followed": ("followed",), "mine": ("mine", "hunch"), "circled": ("circled",)}


def reply_json(reply: v.Reply, status: v.Status | None) -> Json:
    if isinstance(reply.view, v.Relayed):
        return dict(reply.view.reply)
    if isinstance(reply.view, v.AnySetup) and not (status and status.seat):
        status = None
    names = status.game.players if status else ()
    data: Json = {"ok": True, **(_status(status) if status else {})}
    retract = {*reply.retract, *(status.seat.retract if status and status.seat else ())}
    given = {
        "entry": reply.entry,
        "answer": reply.answer,
        "retract": sorted(retract) or None,
        "played": None if reply.played is None else [spell(entry, names) for entry in reply.played],
        "code": reply.code and list(reply.code),
        "game": reply.game,
        "square": reply.square,
    }
    data |= {key: value for key, value in given.items() if value is not None}
    return data | (_view(reply.view, names) if reply.view is not None else {})


def levels_json(status: v.Status) -> dict[str, str]:
    return dict(zip(status.game.players, status.seat.levels, strict=False)) if status.seat else {}


def _status(status: v.Status) -> Json:
    names = status.game.players
    data: Json = {"remaining": status.remaining}
    if conflict := status.conflict:
        data |= {"conflicts": list(conflict.suspects), "clash": [meaning.number for meaning in conflict.clash]}
        if conflict.repairs:
            data["repairs"] = [{"line": spell(r.change, names), "remaining": r.remaining} for r in conflict.repairs]
    given = {
        "doubts": sorted({number for doubt in status.doubts for number in (doubt.number, *doubt.others)}),
        "illegal": status.illegal and status.illegal[0],
        "gap": status.gap and status.gap._asdict() | {"player": names[status.gap.player]},
        "waiting": list(status.waiting),
        "incomplete": [number for number, _ in status.placeholders],
        "away": status.seat and status.seat.away,
        "sits_out": status.seat and status.seat.sits_out,
        "levels": levels_json(status),
    }
    data |= {key: value for key, value in given.items() if value}
    if status.seat and status.seat.stamp is not None:
        data["stamp"] = status.seat.stamp
    if not status.exact or (conflict and not conflict.complete):
        data["exact"] = False
    if status.winner is not None:
        data["winner"] = names[status.winner]
    return data


def _view(view: v.View, names: tuple[str, ...]) -> Json:
    match view:
        case v.SheetView():
            data: Json = {"columns": view.columns, "hand": list(view.hand)}
            for key, kinds in _MARKS.items():
                marked = {at: [t for t, mark in marks.items() if mark in kinds] for at, marks in view.marks.items()}
                data |= {key: marked} if any(marked.values()) else {}
            return data
        case v.PastSheet():
            gone = view.sheet.struck or v.Struck()
            struck = dict([("everywhere", gone.everywhere), *gone.at.items()])
            return _view(view.sheet, names) | {"remaining": view.remaining, "after": view.row.number, "struck": struck}
        case v.InvitationView():
            return {"link": view.link}
        case v.FileView():
            return {"file": view._asdict()}
        case v.LevelView():
            return {"level": view.level}
        case v.CodesView():
            return {"codes": [list(code) for code in view.codes]}
        case v.LogView():
            data = {"entries": [spell(row.entry, names) for row in view.rows]}
            corrected = [{"entry": row.number, "by": row.corrected_by} for row in view.rows if row.corrected_by]
            return data | ({"corrected": corrected} if corrected else {})
        case v.TableView():
            players = {
                name: {"pawn": player.pawn, "chips": list(player.chips), "hand": player.hand, "misses": player.misses}
                for name, player in zip(names, view.players, strict=True)
            }
            data = {"grid": str(view.grid), "code": grid_code(view.grid), "players": players}
            return (
                data | {"next": names[view.next_player], "due": view.owed} | _view(v.TokensView(view.face_down), names)
            )
        case v.TokensView():
            return {"tokens": {place: list(token.tokens) for place, token in sorted(view.face_down.items())}}
        case v.WhyView():
            data = {"because": [meaning.number for meaning in view.because]}
            return data | ({"example": list(view.example)} if view.example else {})
        case v.RevealView():
            return {
                "conflicts": sorted([*(item.number for item in view.false), *(item.number for item in view.doubted)])
            }
        case v.HintView():
            data = {"line": view.advice.line and spell(view.advice.line, names)}
            later = view.if_my_turn and view.if_my_turn.line
            return data | ({"if_my_turn": spell(later, names)} if later else {})
        case v.ReviewView():
            return _review(view, names)
        case v.BoxView(box):
            data = {"colours": box.colours, "objects": box.objects}
            return data | {"action_tiles": box.action_tiles, "duo_tiles": box.duo_tiles}
        case v.SharedBox():
            return {"line": view.line}
        case v.GamesView():
            tables = [table._asdict() | ({} if table.players else {"damaged": True}) for table in view.tables]
            return {"games": [_summary(game) for game in view.games], "tables": tables}
        case v.StatsView():
            scores = {name: score._asdict() for name, score in view.players.items()}
            games = [{"players": game.players, "winner": game.winner} for game in view.games]
            return {"players": scores, "practice": view.practice._asdict()} | ({"games": games} if games else {})
        case v.Settings():
            return {name: value for name, value in view._asdict().items() if value}
        case v.SetupView():
            return _setup(view)
        case v.OwnGridView():
            return _counts(len(view.players))
        case v.LayingView():
            data = {"turn": view.players[view.turn], "tiles": view.tiles, "legal": view.legal}
            return data | {"laid": view.laid, "seed": view.seed}
    return {}


def _review(view: v.ReviewView, names: tuple[str, ...]) -> Json:
    better = [
        {"entry": n, "token": token, "kind": kind, "scope": scope} for n, (token, kind, scope) in view.better.items()
    ]
    mistakes = [
        {
            "entry": m.number,
            "fault": m.fault,
            "turns": round(m.turns, 2),
            "better": m.better.line and spell(m.better.line, names),
        }
        for m in view.mistakes
    ]
    data: Json = {"counts": list(view.counts), "certain": view.certain and view.certain[0], "better": better}
    if lessons := view.lessons:
        data["ahead"] = [
            {"entry": one.number, "position": one.position, "number": one.token}
            | {"because": [meaning.number for meaning in one.because]}
            for one in lessons.ahead
        ]
        data["unstruck"] = lessons.unstruck
        data["struck_true"] = [{"entry": n, "position": at, "number": token} for n, at, token in lessons.struck_true]
    return data | {"mistakes": mistakes, "luck": round(view.luck, 2)} | ({"code": list(view.code)} if view.code else {})


def _summary(game: v.GameSummary) -> Json:
    about: Json = {"players": game.players, "entries": game.entries} if game.players else {"damaged": True}
    return {"name": game.name, **about, "current": game.current, **({"winner": game.winner} if game.winner else {})}


def _counts(players: int) -> Json:
    counts = COUNTS_FOR[players]
    return {"dealt": counts.dealt, "board": counts.board, "open": counts.open}


def _setup(view: v.SetupView) -> Json:
    data: Json = {"grid": str(view.grid), **_counts(len(view.players))}
    data |= {"seed": view.seed, "code": view.code, "reach": view.reach, "spread": max(view.reach) - min(view.reach)}
    if view.order:
        data["order"] = [
            {"player": None if seat is None else view.players[seat], "tile": tile, "square": square}
            for seat, tile, square in view.order
        ]
    return data
