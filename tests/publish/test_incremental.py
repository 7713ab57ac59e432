"""Whatever has changed, a build gives the bytes that a clean one gives anywhere else."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from changing import KINDS, PRODUCT, Changing, Product
from courses import snapshot

ONLY = ["pages", "worksheet.pdf", "answers.pdf,slides.pptx", "scorm.zip"]
ZONES = ["AAA-14", "BBB+12"]
"""They are never on the same date."""


def sites(course):
    return snapshot(course.out / "student"), snapshot(course.out / "staff")


def assert_same(first, second, story):
    for one, other in zip(sites(first), sites(second), strict=True):
        assert not [name for name in one | other if one.get(name) != other.get(name)], story


def build_apart(course, product, cache, number, *options):
    """In a new process, with its own hash seed, date, locale and working folder."""
    environment = {
        "PYTHONPATH": str(product.path),
        "LESSONPRESS_CACHE": str(cache),
        "PYTHONHASHSEED": str(number),
        "TZ": ZONES[number % 2],
        "LC_ALL": ("C", "C.UTF-8")[number % 2],
        "SOURCE_DATE_EPOCH": str(number * 10**6),
    }
    command = [sys.executable, "-m", "lessonpress", "build", "--out", course.out, *options]
    folder, name = ((course.root, "."), (course.root.parent, course.root))[number % 2]
    done = subprocess.run(
        [*command, name], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_each_kind_of_change_to_a_course(tmp_path, monkeypatch):
    chance, course = random.Random(1), Changing(tmp_path / "kept")
    only = ("--only", "pages,answers.pdf")
    course.built(*only)
    for step, kind in enumerate(chance.sample(list(KINDS), len(KINDS))):
        before, parts = sites(course), chance.sample(KINDS[kind], 2)
        course.change(*parts)
        assert sites(course.built(*only)) != before, parts
        with monkeypatch.context() as patch:
            patch.setenv("LESSONPRESS_CACHE", str(tmp_path / f"cold{step}"))
            assert_same(course, Changing(tmp_path / str(step), course.times).built(*only), parts)


def test_a_change_to_lessonpress_and_to_all_around_it(tmp_path):
    course, product = Changing(tmp_path / "kept").built(), Product(tmp_path / "product")
    before = sites(course)
    product.change("generator/lessonpress/writers/office.py", 0)
    build_apart(course, product, os.environ["LESSONPRESS_CACHE"], 1)
    assert sites(course)[0]["one/worksheet.docx"] != before[0]["one/worksheet.docx"]
    clean = Changing(tmp_path / "another földer")
    build_apart(clean, product, tmp_path / "cold", 2)
    assert_same(course, clean, "")


@pytest.mark.long
@pytest.mark.timeout(0)
@pytest.mark.parametrize("seed", range(3))
def test_long_sequences_of_any_changes(tmp_path, seed):
    chance, story = random.Random(seed), []
    course, product = Changing(tmp_path / "kept"), Product(tmp_path / "product")
    parts = [*course.times, *PRODUCT]
    for step, part in enumerate(chance.sample(parts, len(parts))):
        story.append(
            changes := [part, *chance.sample(list(course.times), chance.choice([0, 0, 2]))]
        )
        if part in PRODUCT:
            product.change(part, step % 10)
        course.change(*(each for each in changes if each not in PRODUCT))
        if chance.random() < 0.3:
            story.append(only := chance.choice(ONLY))
            build_apart(course, product, tmp_path / "cache", step + 100, "--only", only)
        build_apart(course, product, tmp_path / "cache", step)
        clean = Changing(tmp_path / "clean földer", course.times)
        build_apart(clean, product, clean.out.parent / "cache", step + 1)
        assert_same(course, clean, story)
        shutil.rmtree(clean.out.parent)
