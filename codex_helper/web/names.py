"""Keeps the players' names from a browser's translation, which would rename somebody called Will."""

import re
from functools import lru_cache

from markupsafe import escape

# What stands between two tags. A drawing's own text is marked by its template.
_TEXT = re.compile(r">([^<]+)(?=<(?!/text>))")


def untranslated(html: str, players: tuple[str, ...]) -> str:
    """Return the HTML with each player's name in an element that browsers do not translate."""
    if not players:
        return html
    names = _pattern(players)

    def marked(between: re.Match[str]) -> str:
        text = between[1]
        inner, count = names.subn(r'<bdi translate="no">\g<0></bdi>', text)
        # A sentence stays one piece, or a flex container would lay out its parts apart.
        return f"><bdi>{inner}</bdi>" if count and not names.fullmatch(text) else f">{inner}"

    return _TEXT.sub(marked, html)


@lru_cache(16)
def _pattern(players: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted((re.escape(escape(name)) for name in players), key=len, reverse=True)
    return re.compile(rf"(?<![\w&#])(?:{'|'.join(longest_first)})(?!\w)")
