"""What a teacher who is no specialist needs of a bundled lesson, read from its file."""

import pytest
import yaml

from courses import REPOSITORY

CONTENT = REPOSITORY / "content"
LESSONS = {
    path.parent.name: yaml.safe_load(path.read_text("utf-8"))
    for path in sorted(CONTENT.glob("lessons/*/lesson.yaml"))
}
# Each of these has a shape of its own, such as a 15-minute lab with no starter.
CLUSTERING = {"music-groups", "reef-clusters", "kmeans-tutorial", "delivery-van", "segmenter-lab"}
NOTES = ["background", "misconceptions", "preparation", "no_devices", "support", "extension"]
HARD_CASES = {"weak-reasoning", "slip", "polished-but-wrong", "borderline"}


@pytest.fixture(params=sorted(LESSONS.keys() - CLUSTERING))
def name(request):
    return request.param


@pytest.fixture
def lesson(name):
    return LESSONS[name]


def listed(value):
    return value if isinstance(value, list) else [value]


def blocks(content):
    """Each block with keys, and those within it."""
    for block in listed(content):
        if isinstance(block, dict):
            yield block
            yield from blocks(block.get("parts", []))
            yield from blocks(block.get("content", []))


def is_answered(block):
    """Whether it is a question that the key settles, which a prediction is not."""
    keys = block.keys() & {"answer", "answers", "order", "categories"}
    return bool(keys) and block.get("kind") not in ("prediction", "journal")


def stage_id(stage):
    return stage.get("id") or stage["title"].lower().replace(" ", "-")


def plans(lesson):
    """Each plan's periods, as their length and the minutes of each stage."""
    if "plans" not in lesson:
        stages = {stage_id(stage): stage["minutes"] for stage in lesson["stages"]}
        return [[(lesson["minutes"], stages)]]
    return [
        [(plan["minutes"], stages) for stages in plan.get("periods") or [plan["stages"]]]
        for plan in lesson["plans"].values()
    ]


def test_one_plan_fits_a_single_period_and_every_stage_is_timed(lesson):
    assert any(len(plan) == 1 and plan[0][0] <= 70 for plan in plans(lesson))
    timed = {stage for plan in plans(lesson) for _, stages in plan for stage in stages}
    assert timed == {stage_id(stage) for stage in lesson["stages"]}


def test_every_stage_before_the_exit_has_something_to_ask_and_to_listen_for(lesson):
    stages = lesson["stages"][:-1]
    assert [s["title"] for s in stages if not (s.get("ask") and s.get("listen_for"))] == []


def test_the_guide_has_a_primer_misconceptions_and_other_routes(lesson):
    assert [note for note in NOTES if not lesson["teacher"].get(note)] == []


def test_the_support_and_extension_sheets_differ_from_the_core(lesson):
    every = [block for stage in lesson["stages"] for block in blocks(stage.get("content", []))]
    sheets = [listed(block["sheets"]) for block in every if "sheets" in block]
    assert any(("support" in each) != ("core" in each) for each in sheets)
    assert ["extension"] in sheets


def test_every_plan_opens_with_a_starter_that_has_an_answer(lesson):
    stages = {stage_id(stage): stage for stage in lesson["stages"]}
    for plan in plans(lesson):
        first = stages[next(iter(plan[0][1]))]
        assert any(map(is_answered, blocks(first["content"])))


def test_the_exit_quiz_has_answers(lesson):
    assert sum(map(is_answered, blocks(lesson["cards"]["exit_ticket"]))) >= 2


def test_exemplars_show_every_level_and_hard_case(lesson):
    exemplars = lesson["exemplars"]
    for key, criterion in lesson["rubric"]["criteria"].items():
        levels = {each["judgements"][key]["level"] for each in exemplars}
        assert levels == set(criterion["descriptors"])
    assert {each["hard_case"] for each in exemplars if "hard_case" in each} == HARD_CASES


def test_each_curriculum_code_has_its_evidence_and_date(lesson):
    assert lesson["curriculum"]
    assert all(link["evidence"] and link["checked"] for link in lesson["curriculum"])


def test_it_is_in_a_unit_and_linked_to_another_lesson(name):
    units = yaml.safe_load((CONTENT / "course.yaml").read_text("utf-8"))["units"]
    assert [name in unit["lessons"] for unit in units].count(True) == 1
    links = {(a, b) for b, each in LESSONS.items() for a in listed(each.get("prerequisites", []))}
    links |= {(a, b) for a, each in LESSONS.items() for b in listed(each.get("leads_to", []))}
    assert any(name in link for link in links)


def test_a_lesson_with_data_has_claims_for_the_build_to_check(lesson):
    assert bool(lesson.get("claims")) == ("data" in lesson)
