import pytest

from tests.support.case_files import CASES, QUICK


def test_all_eight_cases_are_here():
    assert len(CASES) == 8


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_line_leaves_the_expected_count(cli, case):
    cli.ok(*case.opening)
    replies = cli.play(*case.lines)
    assert [
        reply["remaining"] if count else None for reply, count in zip(replies, case.counts, strict=True)
    ] == case.counts
    assert case.truth in cli.ok("codes")["codes"]
    assert cli.entries() == case.lines
    assert cli.ok("reveal {} {} {}".format(*case.truth))["conflicts"] == []


def test_single_commands_give_the_same_counts(cli):
    case = QUICK[1]
    for line in case.opening:
        assert cli(line).status == 0
    for line, count in zip(case.lines, case.counts, strict=True):
        (reply,) = cli(line + " --json").replies
        assert reply["ok"] and count in (None, reply["remaining"])
