"""Staff text never reaches a student file."""

import types
import typing

import yaml
from PIL import Image

from courses import WITH_RUN, everything_in
from lessonpress.spec import content
from lessonpress.spec.audience import ForStudents
from lessonpress.spec.course import Course
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.part import Part


def parts_in(annotation):
    if isinstance(annotation, type) and not isinstance(annotation, types.GenericAlias):
        return [annotation] if issubclass(annotation, Part) else []
    return [part for argument in typing.get_args(annotation) for part in parts_in(argument)]


def staff_fields(kind, hidden=False):
    """Every field that is not always for students, by walking the schema."""
    found = set()
    for name, field in kind.model_fields.items():
        marks = [mark for mark in field.metadata if isinstance(mark, ForStudents)]
        private = hidden or not marks or marks[0].when is not None
        found |= {f"{kind.__name__}.{name}"} if private else set()
        for part in parts_in(field.annotation):
            if not (private and issubclass(part, content.Item)):
                found |= staff_fields(part, private)
    return found


QUESTIONS = ("Question", "QuestionPart", "PaperForm", "CardQuestion")
CANNOT_HOLD_TEXT = {
    *("Cloud.centre", "Cloud.count", "Cloud.spread", "Course.format", "CurriculumLink.checked"),
    *("DataSet.clouds", "DataSet.decimals", "DataSet.missing", "DataSet.seed", "Exemplar.origin"),
    *(f"Exemplar.{field}" for field in ("labelled_by", "core", "hard_case", "speech")),
    *("Rubric.task", "Slip.mistake"),
    *("RunSpec.algorithm", "RunSpec.settings", "Challenge.solution"),
    *("DataSet.recipe", "Recipe.vary", "Recipe.between", "Recipe.shuffle"),
    *("Recipe.step", "DataSet.trials", "DataSet.comma", "Lesson.draft", "LargeRun.points"),
    "Course.scorm",
    *("Question.revealed_after", "QuestionPart.revealed_after"),
    *(f"{kind}.needs" for kind in (*QUESTIONS, "Challenge", "Lab")),
    *(f"{kind}.{field}" for kind in QUESTIONS for field in ("tolerance", "exact")),
}
# Their items reach students shuffled. `test_questions` shows that this tells nothing of the answer.
DEALT = {
    *(f"{kind}.{field}" for kind in QUESTIONS for field in ("answers", "order", "categories")),
}


def test_a_marker_in_every_staff_field_stays_out_of_the_student_site(course):
    fields, marked = staff_fields(Lesson) | staff_fields(Course), set()

    def mark(*names):
        marked.update(names)
        return "zqmark" + names[0].replace(".", "_")

    def notes():
        names = [name for name in fields if name.startswith("TeacherNotes.")]
        return {
            name.partition(".")[2]: mark(name, "Lesson.teacher", "Course.teacher") for name in names
        }

    def question(kind):
        private = {
            "kind": "number",
            "answer": f"7 {mark(f'{kind}.answer').replace('_', '')}",
            "explanation": mark(f"{kind}.explanation"),
            "mistakes": {"8": mark(f"{kind}.mistakes")},
        }
        return {"question": "Why?", **private, **task(kind)}

    def task(kind):
        criterion = mark("Rubric.criteria", f"{kind}.assesses")
        return {"working": mark(f"{kind}.working"), "assesses": [criterion]}

    level, data = (
        mark(
            "Rubric.levels", "Judgement.level", "Course.levels", "Rubric.highest", "Course.highest"
        ),
        mark("Lesson.data", "RunSpec.data"),
    )
    column, names, run = (
        mark("DataSet.columns"),
        mark("DataSet.names"),
        mark("Lesson.runs", "RunSpec.like"),
    )
    response = mark(
        "Exemplar.response", "Judgement.quote", "Lesson.exemplars", "Exemplar.judgements"
    )
    judgement = {
        "level": level,
        "quote": response,
        **{key: mark(f"Judgement.{key}") for key in ("seen", "missing", "why", "next")},
    }
    slip = {key: mark(f"Slip.{key}", "Exemplar.slips") for key in ("right", "wrote", "note")}
    lesson = yaml.safe_load(WITH_RUN)
    lesson["data"][data] = {
        "columns": [names, column],
        "text": [mark("DataSet.names", "DataSet.text")],
        "names": names,
        "labels": {column: mark("DataSet.labels")},
        "rows": [[mark("DataSet.rows"), 1]],
    }
    lesson["data"]["filed"] = {
        "columns": ["x"],
        "file": mark("DataSet.file"),
        "sheet": mark("DataSet.sheet"),
    }
    word, added = mark("DataSet.outcomes", "DataSet.key", "DataSet.group"), mark("DataSet.add")
    total, source = (
        mark("DataSet.summary", "DataSet.sort"),
        mark("DataSet.source", "DataSet.lookup"),
    )
    lesson["data"][source] = {
        "outcomes": {word: [word], "n": [1]},
        "units": {"n": mark("DataSet.units")},
    }
    lesson["data"]["keys"] = {"outcomes": {word: ["other"]}}
    lesson["data"]["derived"] = {
        "from": "keys",
        "lookup": source,
        "key": word,
        "otherwise": 0,
        "add": {added: "n"},
        "keep": f"n == 0 or 'a' == '{mark('DataSet.keep')}'",
        "drop": f"n == 1 and 'a' == '{mark('DataSet.drop')}'",
        "group": word,
        "summary": {total: f"sum({added})"},
        "sort": total,
    }
    lesson["data"]["words"] = {"outcomes": {word: [word], "w": ["w"]}}
    lesson["data"]["filled"] = {
        "from": "keys",
        "lookup": "words",
        "otherwise": mark("DataSet.otherwise"),
    }
    lesson["values"] = {mark("Lesson.values"): "1"}
    unlike = f"plain.point(1).name != '{mark('Recipe.constraints')}'"
    lesson["data"]["six"]["recipe"] = {"vary": 1, "constraints": unlike}
    routes = {name: mark(f"Plan.{name}") for name in ("one_projector", "no_devices")}
    lesson["plans"] = {"all": {"minutes": 5, "stages": {"stage": 5}, **routes}}
    lesson["cards"] = {"cases": [question("CardQuestion")]}
    lesson["runs"] |= {run: {"algorithm": "kmeans", "data": data, "k": 1}, "copy": {"like": run}}
    lesson["data"]["cloud"] = {"columns": ["x"], "clouds": [{"centre": 0, "count": 2}]}
    lesson["runs"][mark("LargeRun.runs")] = {"like": run, "data": "cloud"}
    lesson["large_runs"] = {
        mark("Lesson.large_runs"): {"runs": mark("LargeRun.runs"), "points": 1000}
    }
    lesson |= {
        "curriculum": [
            {k: mark(f"CurriculumLink.{k}") for k in ("framework", "summary", "evidence")}
            | {"code": "OURS-1", "criteria": mark("Rubric.criteria", "CurriculumLink.criteria")}
        ],
        "claims": [
            {
                "says": mark("Claim.says", "Lesson.claims", "Exemplar.claims"),
                "check": f"'{mark('Claim.check')}' != 'a'",
            }
        ],
        "teacher": notes(),
        "stages": [
            {
                "title": "Stage",
                "content": [
                    {"stepper": "plain"},
                    question("Question") | {"paper": question("PaperForm") | {"lines": 1}},
                    {"question": "Parts", "parts": [question("QuestionPart")]},
                    {"challenge": "Pick", "kind": "pick", "run": "plain", **task("Challenge")},
                    {
                        "lab": "Code",
                        "code": "c",
                        "function": "f",
                        "cases": [{"given": 1, "returns": 1}],
                        **task("Lab"),
                    },
                ],
                "ask": mark("Stage.ask"),
                "listen_for": mark("Stage.listen_for"),
                "notes": [mark("Stage.notes"), {"figure": "copy"}],
            }
        ],
        "rubric": {
            "levels": [level],
            "highest": level,
            "conditions": mark("Rubric.conditions"),
            "facts": mark("Rubric.facts"),
            "criteria": {
                mark("Rubric.criteria"): {
                    "title": mark("Criterion.title"),
                    "descriptors": {level: mark("Criterion.descriptors")},
                }
            },
        },
        "exemplars": [
            {
                "id": mark("Exemplar.id"),
                "origin": "model-written",
                "response": response + " {{ slip.one }}",
                "slips": {"one": slip},
                "judgements": {mark("Rubric.criteria"): judgement},
            }
        ],
    }
    lesson["exemplars"][0]["claims"] = [dict(each) for each in lesson["claims"]]
    assert marked == fields - CANNOT_HOLD_TEXT - DEALT, "give each new staff field a marker"
    course.write("labs/c/starter.py", "f = lambda x: 0").write("labs/c/solution.py", "f = abs")
    course.write(f"lessons/one/{mark('DataSet.file')}", "x\n1\n")
    course.write(
        "course.yaml",
        yaml.safe_dump({"title": "C", "levels": [level], "highest": level, "teacher": notes()}),
    )
    course.lesson(lesson).built()

    assert b"zqmark" not in everything_in(course.out / "student")
    assert b"zqmark" not in (course.out / "staff/one/student.html").read_bytes()
    for name in ("cards.pdf", "worksheet.docx", "worksheet-large.pdf"):
        assert "zqmark" not in course.text(name, "staff")
    unprinted = (
        "Recipe_",
        "Claim_check",
        "Exemplar_id",
        "Rubric_criteria",
        "Lesson_data",
        "Lesson_runs",
        "LargeRun_runs",
        "Lesson_large_runs",
        "Lesson_values",
        "DataSet_",
    )
    files = ("index.html", "answers.pdf", "run-sheet.pdf", "moderation.html")
    staff = "".join(course.text(name, "staff") for name in files)
    for marker in {word for word in str(lesson).replace("'", " ").split() if "zqmark" in word}:
        assert marker in staff or any(name in marker for name in unprinted)


def test_a_run_or_an_image_that_only_the_key_uses_does_not_ship(course):
    lesson = yaml.safe_load(WITH_RUN)
    runs = lesson["runs"] | {"keyonly": {"like": "plain", "weights": [7351, 1]}}
    working = [{"worked_example": "keyonly"}, {"image": "key.png", "alt": "The answer"}]
    question = {"question": "Inertia?", "answer": "{{ keyonly.inertia }}", "working": working}
    course.content({"stepper": "plain"}, question, runs=runs)
    Image.new("RGB", (40, 30), "red").save(course.root / "lessons/one/key.png")
    course.built()
    # 7351 × (2 + 2) + 8/3 + 2
    assert "29408.67" in course.text("answers.pdf", "staff")
    student = everything_in(course.out / "student" / "one")
    assert not any(secret in student for secret in (b"29408", b"7351", b"keyonly", b"images/"))
    assert len(list(course.out.glob("staff/one/images/*.png"))) == 1


def test_the_example_ships_plain_and_never_stretched(example_site):
    student = everything_in(example_site / "student" / "reef-sites")
    assert b"(3, 1.5)" in student
    assert not any(
        secret in student for secret in (b"stretched", b"(1.5, 4)", b"[1.5,4", b"Extending")
    )


def test_only_the_two_switches_share_an_answer_or_a_rubric(course):
    rubric = {
        "levels": ["Top"],
        "criteria": {"c": {"title": "C", "descriptors": {"Top": "Shines"}}},
    }
    question = {"question": "Q", "answer": "Marmalade", "working": "Private", "self_marking": True}
    page = course.content(question, rubric=rubric | {"share": True}).built().text("index.html")
    assert "Marmalade" in page
    assert "Shines" in page
    assert "Marmalade" not in course.text("worksheet.pdf")
    assert b"Private" not in everything_in(course.out / "student" / "one")
