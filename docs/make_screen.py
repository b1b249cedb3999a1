"""Redraws screen.svg from the real program in a pseudo-terminal: python -m docs.make_screen"""

import tempfile
from itertools import groupby
from xml.etree import ElementTree

from tests.case_files import ROOT
from tests.pseudo_terminal import Terminal

LINES = ["c b 2 9 28", "c c 5 15 23", "hand 4 17 22", "a b 17 r m n", "t 12", "a c 22 o 1", "a b 4 c h y", "r c 8 c a"]
WIDTH, HEIGHT, PAPER, INK = 8.4, 17, "#1c1c1c", "#e4e4e4"


def _screen(columns):
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(columns=columns, CODEX_HELPER_HOME=home, CODEX_HELPER_LANG="en") as terminal,
    ):
        terminal.sees("practice")
        terminal.enter("new Anna Bram Cleo --box demo", "Bram's code?")
        terminal.enter("\r".join(LINES), "Tell Cleo")
        terminal.press("a b 12 r", "range > low")
        return [[terminal.screen.buffer[row][column] for column in range(columns)] for row in range(24)]


def _colours(cell):
    ink, paper = (usual if name == "default" else f"#{name}" for name, usual in ((cell.fg, INK), (cell.bg, PAPER)))
    return (paper, ink) if cell.reverse else (ink, paper)


def picture():
    svg = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "monospace"})
    svg.attrib |= {"viewBox": f"0 0 {126 * WIDTH:.0f} {25 * HEIGHT}", "font-size": "14"}

    def shape(tag, **attributes):
        values = {name: f"{value:g}" if isinstance(value, int | float) else value for name, value in attributes.items()}
        return ElementTree.SubElement(svg, tag, values)

    for left, columns in ((1, 80), (85, 40)):
        shape("rect", x=(left - 1) * WIDTH, width=(columns + 2) * WIDTH, height=25 * HEIGHT, rx=6, fill=PAPER)
        for row, cells in enumerate(_screen(columns)):
            for (ink, paper), run in groupby(enumerate(cells, left), key=lambda item: _colours(item[1])):
                run = list(run)
                top = (row + 0.5) * HEIGHT
                if paper != PAPER:
                    shape("rect", x=run[0][0] * WIDTH, y=top, width=len(run) * WIDTH, height=HEIGHT, fill=paper)
                for blank, word in groupby(run, key=lambda item: item[1].data == " "):
                    if not blank:
                        word = list(word)
                        text = shape("text", x=word[0][0] * WIDTH, y=top + 13, fill=ink)
                        text.text = "".join(cell.data for _, cell in word)
    return ElementTree.tostring(svg, encoding="unicode") + "\n"


if __name__ == "__main__":
    (ROOT / "docs" / "screen.svg").write_text(picture(), "utf-8")
