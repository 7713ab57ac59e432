import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest
import torch
import yaml
from sklearn.cluster import KMeans

from courses import REPOSITORY, lessonpress, snapshot, text_of
from lessonpress import progress
from lessonpress.compute.large import running, views
from lessonpress.compute.large.cloud import ManyDrawn
from lessonpress.compute.large.outcome import Outcome
from lessonpress.kernel.axes import axes_over

NO_CUDA = pytest.mark.skipif(not torch.cuda.is_available(), reason="no cuda device")
LESSON = """
title: Many
words: {point: site}
data:
  few:
    columns: [x, y]
    seed: 3
    clouds:
      - {centre: [1000, 2], count: 1, spread: [1, 0.5]}
      - {centre: [1002, 4], count: 3}
runs:
  even: {algorithm: kmeans, data: few, centres: [[1000, 4], [1001, 2]], rounds: 6}
  wide: {like: even, weights: [9, 1]}
large_runs:
  big: {runs: [even, wide], points: "20,000"}
values:
  gap: abs(big.even.sizes.A - big.wide.sizes.A)
claims:
  - {says: The weight matters., check: gap > 100}
stages:
  - title: Look
    content: [Some prose., "A has {{ big.wide.round(2).sizes.A }}.", large_run: big]
"""


@pytest.fixture
def computed(monkeypatch):
    """The weights of each run that is computed."""
    runs, real = [], running.rounds_of

    def counting(boxes, origin, settings):
        runs.append(settings["weights"])
        return real(boxes, origin, settings)

    monkeypatch.setattr(running, "rounds_of", counting)
    return runs


def result(course, *options):
    outcome = lessonpress("run", course.root, "one", "big", "--json", *options)
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)


def drawn(clouds, count, seed):
    """As docs/large-runs.md says that they are."""
    dice, total = np.random.RandomState(seed), sum(each["count"] for each in clouds)
    return np.concatenate(
        [
            dice.normal(each["centre"], each.get("spread", 1), (count * each["count"] // total, 2))
            for each in clouds
        ]
    )


@pytest.mark.parametrize("device", [None, "cpu", pytest.param("cuda", marks=NO_CUDA)])
def test_run_prints_what_scikit_learn_finds_in_the_same_points(course, device):
    found = result(course.lesson(LESSON), *(["--device", device] if device else []))
    rows = drawn(yaml.safe_load(LESSON)["data"]["few"]["clouds"], 20_000, 3) * [3, 1]
    theirs = KMeans(2, init=[[3000, 4], [3003, 2]], max_iter=5, tol=0).fit(rows)
    centres = list(found["wide"]["round"][4]["centres"].values())
    assert centres == pytest.approx(theirs.cluster_centers_ / [3, 1], abs=1e-9)
    assert list(found["wide"]["sizes"].values()) == np.bincount(theirs.labels_).tolist()
    assert (found["points"], found["wide"]["rounds"]) == (20_000, 6)
    library = f"torch {torch.__version__}" if device else f"NumPy {np.__version__}"
    processor = torch.cuda.get_device_name() if device == "cuda" else "CPU"
    assert found["computed_by"] == f"{library} on the {processor}, in float64"


def test_the_reef_guide_has_what_scikit_learn_finds_in_a_million_points(bundled_site):
    lesson = yaml.safe_load((REPOSITORY / "content/lessons/reef-clusters/lesson.yaml").read_bytes())
    reef, start = lesson["data"]["whole_reef"], lesson["runs"]["even"]["centres"]
    theirs = KMeans(4, init=start, tol=0).fit(drawn(reef["clouds"], 10**6, reef["seed"]))
    guide = text_of(bundled_site / "staff/reef-clusters/teacher-guide.pdf")
    assert re.search(rf"Inertia \S+ {theirs.inertia_:,.0f} ", guide)
    for letter, size in zip("ABCD", np.bincount(theirs.labels_), strict=True):
        assert re.search(rf"Sites in {letter} \S+ {size:,} ", guide)


def test_the_reef_entry_check_links_to_its_prerequisite(bundled_site):
    page = (bundled_site / "staff/reef-clusters/index.html").read_text("utf-8")
    entry_check = page.partition(">Entry check<")[2].partition(">Grouping<")[0]
    assert 'href="../how-far-apart/index.html"' in entry_check


def test_the_page_shows_each_part_in_little_space_and_a_prose_edit_computes_nothing(course):
    text = course.lesson(LESSON).built("--only", "pages").text("index.html")
    wide = result(course)["wide"]
    assert f"A has {wide['round'][1]['sizes']['A']}." in text
    assert re.search(rf"Inertia \S+ {wide['inertia']:,.0f} Sites in A", text)
    assert "Do not compare the inertias" in text
    assert f"Computed by NumPy {np.__version__} on the CPU, in float64, on 20,000 made-up" in text
    page = (course.out / "student/one/index.html").read_text("utf-8")
    figures = re.findall(r"(?s)<svg[^>]*viewBox.*?</svg>", page)
    assert len(figures) == 3
    assert max(map(len, figures)) < 15_000

    course.lesson(LESSON.replace("Some prose", "Other prose"))
    call = ["-X", "importtime", "-m", "lessonpress", "build", course.root, "--out", course.out]
    again = subprocess.run(
        [sys.executable, *call, "--only", "pages"], capture_output=True, text=True, check=True
    )
    assert "Other prose" in course.text("index.html")
    assert not re.search(r"\| +(numpy|torch|matplotlib)\b", again.stderr)


def test_only_a_run_that_has_changed_is_computed_again(course, computed):
    assert course.lesson(LESSON).check().status == 0
    assert course.lesson(LESSON.replace("[9, 1]", "[8, 1]")).check().status == 0
    result(course)
    assert computed == [[1, 1], [9, 1], [8, 1]]


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=NO_CUDA)])
def test_another_device_rebuilds_and_each_gives_the_same_bytes_again(
    course, computed, monkeypatch, tmp_path, device
):
    course.lesson(LESSON.replace("large_run: big", "large_run: {name: big, show: results}"))
    by_numpy = course.built("--only", "pages").text("index.html")
    by_torch = course.built("--only", "pages", "--device", device).text("index.html")
    assert len(computed) == 4
    assert "Computed by torch" in by_torch
    assert by_numpy.partition("Computed by")[0] == by_torch.partition("Computed by")[0]
    first, digits = snapshot(course.out / "student"), result(course, "--device", device)
    monkeypatch.setitem(os.environ, "LESSONPRESS_CACHE", str(tmp_path / "empty"))
    course.out = tmp_path / "again"
    assert snapshot(course.built("--only", "pages", "--device", device).out / "student") == first
    assert (result(course, "--device", device), len(computed)) == (digits, 6)


def test_versions_do_not_compute_a_large_run_that_the_worksheet_leaves_out(course):
    """Its rounds are over the limit, which any process that tried to compute it would report."""
    lesson = yaml.safe_load(LESSON.replace("rounds: 6", "rounds: 101"))
    lesson["data"]["own"] = {"columns": ["n"], "rows": [3, 5], "recipe": {"vary": 2}}
    lesson["teacher"] = {"extension": lesson["stages"][0]["content"]}
    lesson["stages"][0]["content"] = [{"table": {"data": "own"}}]
    outcome = lessonpress("versions", course.lesson(lesson).root, "one", "--out", course.out)
    assert (outcome.status, outcome.err) == (0, "")
    assert "up to 100 rounds" in course.check().err


def test_a_long_run_says_how_far_it_has_come(course, monkeypatch):
    monkeypatch.setattr(progress, "_IN_A_LOG", (0, 0))
    monkeypatch.delenv("LESSONPRESS_QUIET", raising=False)
    assert "Large run 'big': 'wide', round 3 of up to 6" in course.lesson(LESSON).check().err


@pytest.mark.parametrize("command", ["build", "check", "run"])
@pytest.mark.parametrize("device", ["cuda", "mps"])
def test_an_absent_device_is_an_error_even_with_no_large_run(course, monkeypatch, command, device):
    monkeypatch.setattr(getattr(torch, device), "is_available", lambda: False)
    rest = {"build": ["--out", course.out], "check": [], "run": ["one", "plain"]}[command]
    outcome = lessonpress(command, course.content().root, *rest, "--device", device)
    assert outcome.status == 2
    assert f"finds no {device.upper()} device on this computer. Use --device cpu" in outcome.err
    assert not (course.out / "student").exists()


def test_without_torch_a_device_is_an_error_and_numpy_works(course, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    outcome = course.lesson(LESSON).build("--device", "cpu")
    assert outcome.status == 2
    assert "--device cpu needs torch, which is not installed. Install" in outcome.err
    assert course.check().status == 0


def test_runs_that_have_no_large_form_are_reported_at_their_lines(course):
    course.assert_marked_errors("""
        title: T
        data:
          few: {columns: [x], clouds: [{centre: 0, count: 9}]}
          typed: {columns: [x], rows: [1, 2]}
        runs:
          good: {algorithm: kmeans, data: few, k: 2}
          other: {like: good, data: typed}
          drawn: {algorithm: chart, data: few, kind: dot, x: x}
        large_runs:
          a: {runs: goood, points: 1000}  # error: unknown run 'goood' ... 'good'
          b: {runs: [good, other], points: 1000}  # error: other data than run 'good'
          c: {runs: other, points: 1000}  # error: 'clouds', and 'typed' has none
          d: {runs: drawn, points: 1000}  # error: alone has a large form
          e: {runs: [good, good], points: 1000}  # error: repeated run 'good'
        stages: [{title: S}]
        """)


def test_each_limit_is_reported_at_its_line(course):
    course.assert_marked_errors("""
        title: T
        data:
          few: {columns: [w, x, y, z], clouds: [{centre: [0, 0, 0, 0], count: 9}]}
          far:
            columns: [x]
            clouds:
              - {centre: 0, count: 2}  # error: 1,000 spreads apart ... of 3 or more in 'x'
              - {centre: 3000, count: 2, spread: 3}
        runs:
          good: {algorithm: kmeans, data: few, k: 2}
          long: {like: good, rounds: 101}  # error: up to 100 rounds, not 101
          apart: {like: good, data: far}
        large_runs:
          a: {runs: good, points: 10000001}  # error: from 1,000 to 10,000,000
          b: {runs: good, points: 10000000}  # error: 30,000,000 values ... up to 7,500,000 points
          c: {runs: long, points: 1000}
          d: {runs: apart, points: 1000}
        stages: [{title: S}]
        """)


def test_faults_in_what_uses_a_large_run_are_reported_at_their_lines(course):
    course.assert_marked_errors("""
        title: T
        data:
          few: {columns: [x], clouds: [{centre: 0, count: 9}]}
        runs:
          good: {algorithm: kmeans, data: few, k: 2, rounds: 1}
        large_runs:
          fine: {runs: good, points: 1000}
          few: {runs: good, points: 1000}  # error: is called 'few' too
        values:
          unused: fine.good.round(2).inertia  # error: there is no round 2
        claims:
          - {says: It is small., check: fine.points < 10}  # error: false claim ... is 1000
        stages:
          - title: S
            content:
              - large_run: fin  # error: unknown large run 'fin' ... 'fine'
              - large_run: {name: fine, show: dots}  # error: 'dots'
        """)


@pytest.mark.parametrize(
    ("centres", "weights", "expected"),
    [
        ([[2, 2], [6, 2], [2, 6]], [1, 1], [(0, 4, 4, 4), (4, 0, 4, 4), (4, 4, 10, 10)]),
        ([[4, 4], [6, 6]], [4, 1], [(3.75, 10, 6.25, 0)]),
        ([[1], [3], [3], [50]], [2], [(2, 0, 2, 10)]),
    ],
)
def test_borders_lie_where_two_centres_are_equally_near(centres, weights, expected):
    run = Outcome(weights, [centres], [], {}, "", "", "")
    found = views._borders(run, *axes_over("xy", [(0, 10), (0, 10)]))
    assert sorted({(*min(ends), *max(ends)) for ends in found}) == expected


def test_the_density_grid_counts_as_a_histogram_does(course, monkeypatch):
    grids, real = [], ManyDrawn.density
    monkeypatch.setattr(ManyDrawn, "density", lambda *given: grids.append(real(*given)) or grids[0])
    assert course.lesson(LESSON).check().status == 0
    rows, (grid,) = drawn(yaml.safe_load(LESSON)["data"]["few"]["clouds"], 20_000, 3), grids
    spans = [(axis.low, axis.high) for axis in (grid.x, grid.y)]
    assert grid.counts == np.histogram2d(*rows.T, len(grid.counts), spans)[0].T.tolist()
    assert np.sum(grid.counts) > 19_900
