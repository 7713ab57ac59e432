"""A damaged lesson builds, or gets a problem with a place. It never gets a traceback.

Each case is made from its seed alone. `make mutations` builds hundreds for every bundled lesson.
"""

import os
import re
import shutil
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
import yaml

from courses import REPOSITORY, lessonpress
from lessonpress.problems import Place, Report
from lessonpress.sources import Sources
from lessonpress.spec.load import load_course, load_lesson
from lessonpress.spec.yaml_reader import read_yaml

THOROUGH = int(os.environ.get("LESSONPRESS_MUTATIONS", 0))
BUNDLED = sorted(REPOSITORY.glob("content/lessons/*/lesson.yaml"), key=lambda p: p.stat().st_size)
EVERY_BLOCK = REPOSITORY / "tests/everything/lessons/blocks/lesson.yaml"
NUMBERS = ["0", "1", "-1", "2", "7", "0.5", "1e-9", "1e12", "27", "101", "5000", "1,5", "nan"]
JUNK = [
    *NUMBERS,
    *("", "x", "A", "true", "false", "all", "start", "round 1", "ō", "$", "$x$", "|", "> a", "{0}"),
    *("{{ x }}", "{{ 1 / 0 }}", "{{ [] }}", "{{ 1 < 2 }}", "# a\n\n- b", "|a|b|\n|-|-|\n| | |"),
    *([], {}, ["x"], ["1", "1"], [[]], [["1"]], [{}], {"a": "b"}, {"a": {}}, "long " * 300),
]
TYPOS = [*":#-'\"{}[],*&!|>\t\\$“\0", "\n", ": ", "{{", "}}", " #", "- ", "\n  ", "---\n"]


def slots(value):
    """Each list or mapping inside it, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def retyped(text, dice):
    """A slip of the keyboard."""
    at = dice.randrange(len(text))
    return text[:at] + dice.choice(["", *TYPOS]) + text[at + dice.choice([0, 1, 1, 40]) :]


def reworded(text, others, dice):
    """With one name or number changed, in an expression if it has one."""
    inside = [*re.finditer(r"\{\{.*?\}\}", text)]
    start, end = dice.choice(inside).span() if inside else (0, len(text))
    if not (words := [*re.compile(r"\w+").finditer(text, start, end)]):
        return text
    word, names = dice.choice(words), re.findall(r"(?<=[.(])\w+|\w+(?=[.(]\w)", others)
    new = dice.choice(NUMBERS if word[0].isdigit() or not names else names)
    return text[: word.start()] + new + text[word.end() :]


def rearranged(text, dice):
    """Still YAML, but with a value lost, repeated, spoilt, or taken from elsewhere."""
    lesson = yaml.load(text, yaml.CBaseLoader)
    every = list(slots(lesson))
    # By name first, so that a rare key is damaged as often as a common one.
    name = dice.choice([*dict.fromkeys(key for _, key in every if isinstance(key, str))])
    holder, key = dice.choice([(h, k) for h, k in every if k == name])
    while isinstance(holder[key], list) and holder[key] and dice.random() < 0.6:
        holder, key = holder[key], dice.randrange(len(holder[key]))
    value, (other, other_key) = holder[key], dice.choice(every)
    match dice.choice(["lose", "junk", "swap", "add", "add", "word", "word", "word"]):
        case "lose":
            del holder[key]
        case "swap":
            alike = [h[k] for h, k in every if k == key] if dice.random() < 0.7 else []
            holder[key] = deepcopy(dice.choice(alike or [other[other_key]]))
        case "add" if isinstance(holder, list):
            holder.insert(key, deepcopy(value))
        case "add":
            kin = [h for h, k in every if k == key and isinstance(h, dict)]
            holder |= deepcopy(dict([dice.choice([*dice.choice(kin).items()])]))
        case "word" if isinstance(value, str):
            holder[key] = reworded(value, text, dice)
        case _:
            holder[key] = deepcopy(dice.choice(JUNK))
    return rewritten(lesson)


def rewritten(lesson):
    return yaml.dump(lesson, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=-1)


def mutated(path, seed):
    dice, text = Random(f"{path.parent.name} {seed}"), path.read_text("utf-8")
    if dice.random() < 0.15:
        return retyped(text, dice)
    for _ in range(dice.choice([1, 1, 2])):
        text = rearranged(text, dice)
    return text


def read(root, name):
    report, sources = Report(), Sources(root)
    with report.catching():
        load_lesson(sources, name, load_course(sources, report), report)
    return "\n".join(map(str, report.problems))


def build(root, name):
    only = [] if THOROUGH else ["--only", "pages,answers.pdf"]
    outcome = lessonpress("build", root, "--out", root.parent / "out", *only)
    assert outcome.status == (": error: " in outcome.err), outcome.err
    return outcome.err


def alone(path, folder):
    """A copy of its course, in which every other lesson is a draft."""
    root = shutil.copytree(path.parents[2], folder / "course")
    for lesson in root.glob("lessons/*/lesson.yaml"):
        lesson.write_text("draft: true\n" + lesson.read_text("utf-8"), "utf-8")
    return root


def try_mutation(root, path, seed, attempt):
    (root / "lessons" / named(path) / "lesson.yaml").write_text(mutated(path, seed), "utf-8")
    said = attempt(root, named(path))
    places = re.findall(r"(?m)^(.*?)(\[.*\])?:(\d+):\d+: (?:error|warning): \S", said)
    assert len(places) == len(re.findall(r"(?m)^  hint: \S", said)), said
    for file, sheet, line in places:
        assert Path(file).is_relative_to(root), said
        assert sheet or 1 <= int(line) <= len(Path(file).read_bytes().splitlines()) + 1, said


def try_mutations(path, folder, count, attempt):
    root = alone(path, folder)
    for seed in range(count):
        print(f"Seed {seed}, in {root}")
        try_mutation(root, path, seed, attempt)


def named(path):
    return path.parent.name


@pytest.mark.parametrize("path", BUNDLED, ids=named)
def test_a_damaged_lesson_is_read(path, tmp_path):
    # If rewriting alone spoilt it, no mutation would get far.
    whole = rewritten(yaml.load(path.read_bytes(), yaml.CBaseLoader)).encode()
    read_yaml(whole, Place(named(path)), report := Report())
    assert not report.problems
    try_mutations(path, tmp_path, THOROUGH or 3, read)


@pytest.mark.parametrize("path", [EVERY_BLOCK, *(BUNDLED if THOROUGH else BUNDLED[:2])], ids=named)
def test_a_damaged_lesson_is_built(path, tmp_path):
    try_mutations(path, tmp_path, THOROUGH or (20 if path == EVERY_BLOCK else 6), build)
