import io
import sys

import pytest

from lessonpress import progress as module


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def said(monkeypatch):
    """What is written when each round ends at these seconds."""

    def run(stream, seconds):
        monkeypatch.setattr(module, "monotonic", iter([0, *seconds]).__next__)
        monkeypatch.setattr(sys, "stderr", stream)
        with module.progress("reef") as show:
            for number, _ in enumerate(seconds, 1):
                show(f"round {number}")
        return stream.getvalue()

    monkeypatch.delenv("LESSONPRESS_QUIET", raising=False)
    monkeypatch.setenv("COLUMNS", "25")
    return run


def test_short_work_says_nothing(said):
    assert said(Terminal(), [0.2, 0.9]) == said(io.StringIO(), [1, 5, 9]) == ""


def test_a_log_gets_a_whole_line_now_and_then(said):
    lines = said(io.StringIO(), [4, 11, 12, 20, 22])
    assert lines == "reef: round 2 (11 s)\nreef: round 5 (22 s)\n"


def test_a_terminal_has_one_line_that_fits_and_is_cleared(said):
    lines = said(Terminal(), [2, 2.01, 10**9]).strip("\r").split("\r\r")
    assert lines == ["reef: round 1 (2 s)     ", "reef: round 3 (100000000", " " * 24]


def test_it_can_be_turned_off(said, monkeypatch):
    monkeypatch.setenv("LESSONPRESS_QUIET", "1")
    assert said(Terminal(), [30]) == ""
