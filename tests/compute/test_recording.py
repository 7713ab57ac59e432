import json
import re
import sys

import pytest

from courses import REPOSITORY, activities_in, everything_in, snapshot, text_of

CODE, LESSON = "algorithms/multiplier.py", "lessons/times/lesson.yaml"
RECORDING = "lessons/times/torch-recording.json"
PAGE = "student/times/index.html"


@pytest.fixture
def guide(course):
    text = (REPOSITORY / "docs/torch.md").read_text("utf-8")
    for name, content in re.findall(r"```\w+\n# (\S+)\n(.*?)```", text, re.DOTALL):
        course.write(name, content)
    return course


@pytest.fixture
def colleague(guide, monkeypatch, tmp_path):
    """The course as it reaches someone with no torch, and no cache."""
    guide.built("--only", "pages")
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setenv("LESSONPRESS_CACHE", str(tmp_path / "their-cache"))
    guide.authors, guide.out = guide.out, tmp_path / "theirs"
    return guide


def edit(course, name, old, new):
    text = (course.root / name).read_text("utf-8")
    assert old in text
    return course.write(name, text.replace(old, new))


def runs_in(course):
    return json.loads((course.root / RECORDING).read_bytes())["runs"]


def test_a_colleague_without_torch_builds_the_same_site(colleague):
    before = snapshot(colleague.root)
    colleague.built("--only", "pages")
    assert snapshot(colleague.out / "staff") == snapshot(colleague.authors / "staff")
    assert snapshot(colleague.root) == before
    # Each step halves the gap to 2, and the loss is 2.5 times its square.
    assert "1 1 2.5 2 1.5 0.63 3 1.75 0.16" in text_of(colleague.out / "staff/times/index.html")
    assert len(runs_in(colleague)) == 6


def test_edits_that_change_no_number_need_no_torch(colleague):
    edit(colleague, CODE, "Move the weight downhill.", "Go down.")
    edit(colleague, CODE, '"Learning rate"', '"Stride"')
    edit(
        colleague,
        CODE,
        "    import torch\n",
        '    """Learns."""\n    # Late.\n\n    import torch\n',
    )
    edit(colleague, CODE, "Frame, Number", "Frame, Table, Number")
    edit(colleague, LESSON, "columns: [x, y],", "columns: [x, y], labels: {x: In}, units: {y: m},")
    edit(colleague, LESSON, "rate: 0.1}", "steps: 3}")
    edit(colleague, LESSON, ", 0.5]", "]")
    for name in (CODE, LESSON, RECORDING):
        edit(colleague, name, "\n", "\r\n")
    colleague.built("--only", "pages")
    (stepper,) = (each for each in activities_in(colleague.out / PAGE) if "playback" in each)
    assert stepper["playback"]["frames"][1]["sentence"] == "Go down."
    assert 'yield {"weight"' in stepper["playback"]["code"][1]
    assert len(runs_in(colleague)) == 6


@pytest.mark.parametrize(
    ("name", "old", "new", "why"),
    [
        (CODE, "** 2).mean()", "** 2).sum()", "does not match"),
        (CODE, "default=3", "default=4", "does not match"),
        (LESSON, "[2, 4]", "[2, 5]", "does not match"),
        (LESSON, "0.2, 0.5]", "0.2, 0.3]", "does not match"),
        (RECORDING, '"weight":1.75', '"weight":1.85', "does not match"),
        (RECORDING, '"runs":{', '"runs":{<<<<<<<', "is damaged"),
    ],
)
def test_a_stale_recording_says_how_to_get_torch(colleague, name, old, new, why):
    before = snapshot(edit(colleague, name, old, new).root)
    ((line, error),) = colleague.build().errors
    assert line == 5
    assert why in error
    assert "pip install torch" in error
    assert snapshot(colleague.root) == before


def test_the_key_follows_the_steps_into_other_files(guide, monkeypatch):
    code = (guide.root / CODE).read_text().replace('settings["rate"] *', "stride(settings) *")
    (guide.root / CODE).unlink()
    guide.write("algorithms/multiplier/__init__.py", f"from .sizes import stride\n{code}")
    sizes = "algorithms/multiplier/sizes.py"
    guide.write(sizes, 'SCALE = 1\nIDLE = 1\ndef stride(s):\n    return SCALE * s["rate"]\n')
    guide.built("--only", "pages")
    monkeypatch.setitem(sys.modules, "torch", None)
    assert edit(guide, sizes, "IDLE = 1", "IDLE = 2").check().status == 0
    assert "needs torch" in edit(guide, sizes, "SCALE = 1", "SCALE = 2").check().err


def test_a_build_keeps_the_recording_in_step_and_a_check_writes_none(guide):
    assert guide.check().status == 0
    assert not (guide.root / RECORDING).exists()
    first = runs_in(guide.built("--only", "pages"))
    (guide.root / RECORDING).unlink()
    assert runs_in(guide.built("--only", "pages")) == first
    second = runs_in(edit(guide, LESSON, "0.2, 0.5]", "0.3]").built("--only", "pages"))
    assert (len(second), len(second.keys() & first.keys())) == (4, 2)
    assert sorted(snapshot(guide.root / "lessons/times")) == ["lesson.yaml", "torch-recording.json"]


def test_students_get_no_python_and_no_run_that_they_are_not_shown(guide):
    edit(guide, LESSON, "stages:", "  secret: {like: learn, rate: 0.01}\nstages:")
    edit(guide, LESSON, "learn.weight", "round(secret.weight, 5)").built("--only", "pages")
    assert "0.28525" in text_of(guide.out / "staff/times/index.html")
    assert not re.search(rb"0\.28525|torch-recording", everything_in(guide.out / "student"))
    assert '"runtime":[],"code":[]' in (guide.out / PAGE).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "old", "new", "fact"),
    [
        (CODE, "\n\n\ndef steps", "\nimport torch\ndef steps", "on a computer without torch"),
        (CODE, "    needs_torch=True,\n", "", "Add needs_torch=True"),
        (CODE, '"loss": loss}', '"loss": loss / 0}', "a step holds inf"),
        (LESSON, "choices: {rate: [0.1, 0.2, 0.5], steps: [3, 6]}", "controls: rate", "'choices'"),
        (LESSON, "[0.1, 0.2, 0.5]", "[0.2, 0.5]", "Add 0.1."),
        (LESSON, "[3, 6]", "[3, 60]", "from 1 to 50, not 60"),
        (LESSON, "[3, 6]", str([*range(1, 18)]), "51 runs"),
        (LESSON, "{rate: [", "{rat: [", "Did you mean 'rate'?"),
        (LESSON, "4]]}", "4]], recipe: {vary: 1, constraints: [learn.loss < 1]}}", "a search"),
    ],
)
def test_a_slip_is_reported_at_its_line(guide, name, old, new, fact):
    text = (edit(guide, name, old, new).root / name).read_text()
    ((line, error),) = guide.check().errors
    assert fact in error
    assert (new.split("\n")[1:2] or [new or "import torch"])[0] in text.splitlines()[line - 1]


def test_a_recording_past_its_limit_is_refused_and_the_old_one_is_kept(guide):
    before = runs_in(guide.built("--only", "pages"))
    edit(guide, CODE, '"loss": loss}', '"loss": loss, "ballast": "x" * 200_000}')
    assert "over 5 MB" in guide.build("--only", "pages").err
    assert runs_in(guide) == before
