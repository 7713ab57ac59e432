"""The kit's two PDFs, and the checks on exemplars."""

import re

import pdfplumber
import pytest
import yaml
from pypdf import PdfReader

from courses import REPOSITORY, WITH_RUN, pdf_pages, text_of
from moderating import REFERENCE, exemplar, rubric, with_kit

BLIND, COMMENTARY = "moderation-samples.pdf", "moderation-commentary.pdf"
RUBRIC = """
stages: [{title: S}]
rubric:
  levels: [Low, High]
  criteria:
    care: {title: Care, descriptors: {Low: Some., High: More.}}
"""


def underlined(path):
    """The words over each thick black rule, read from the page itself."""
    found = []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            for rule in (each for each in page.lines if abs(each["linewidth"] - 1.1) < 0.01):
                found += [
                    letter["text"]
                    for letter in page.chars
                    if rule["x0"] < (letter["x0"] + letter["x1"]) / 2 < rule["x1"]
                    and letter["top"] < rule["top"] - 4 < letter["bottom"]
                ]
    return "".join(found).replace(" ", "")


def test_the_blind_pack_and_the_guide_are_the_same_bytes_whatever_the_levels(course):
    def build(levels, secret):
        exemplars = [
            exemplar(f"I like {word}.", pair, word if secret == "zqone" else "like", core=True)
            for word, pair in zip(REFERENCE, levels, strict=True)
        ] + [exemplar(f"I like {word}.", levels[0]) for word in ("eggs", "figs")]
        for number, each in enumerate(exemplars):
            each |= {
                "id": f"{secret}{number}",
                "hard_case": "slip" if secret == "zqone" else "borderline",
            }
            each["judgements"]["claim"] |= {"why": f"{secret} why", "next": f"{secret} next"}
        names = (BLIND, "teacher-guide.pdf", COMMENTARY)
        with_kit(course, exemplars).built("--only", ",".join(names))
        return [(course.out / "staff/one" / name).read_bytes() for name in names]

    first = build(["AB", "CD", "DE", "BA"], "zqone")
    second = build(["EE", "AA", "BC", "DD"], "zqtwo")
    assert [a == b for a, b in zip(first, second, strict=True)] == [True, True, False]
    blind = course.text(BLIND, "staff")
    assert all(part in blind for part in ("Where does A end?", "At (2, 2.67)", "Band 4."))
    assert "Recording sheet" in pdf_pages(course.out / "staff/one" / BLIND)[-1]
    shown = re.findall(r"Sample (\d) Model-written I like (\w+)", blind)
    assert [number for number, _ in shown] == list("123456")
    core = [word for _, word in shown[:4]]
    assert sorted(core) == list(REFERENCE)
    assert list(REFERENCE) not in (core, core[::-1])


def test_bundled_kits_are_blind_stamped_and_cover_every_level_and_hard_case(bundled_site):
    files = REPOSITORY.glob("content/lessons/*/lesson.yaml")
    lessons = {path.parent.name: yaml.safe_load(path.read_text("utf-8")) for path in files}
    lessons = {name: lesson for name, lesson in lessons.items() if "rubric" in lesson}
    assert len(lessons) >= 12
    for name, lesson in lessons.items():
        folder, exemplars = bundled_site / "staff" / name, lesson["exemplars"]
        for key, criterion in lesson["rubric"]["criteria"].items():
            judged = [each["judgements"][key] for each in exemplars]
            assert {each["level"] for each in judged} == set(criterion["descriptors"])
            assert all(each["why"] and each["next"] for each in judged)
        assert len({each["hard_case"] for each in exemplars if "hard_case" in each}) == 4
        levels = "|".join(criterion["descriptors"])
        pdf = PdfReader(folder / BLIND)
        xmp = pdf.root_object["/Metadata"].get_data()
        assert not re.search(levels, repr([pdf.outline, pdf.metadata, xmp]))
        samples = text_of(folder / BLIND).partition("Core set")[2].partition("Recording sheet")[0]
        assert samples.count("Model-written") == len(exemplars)
        assert samples.partition("Further samples")[0].count("Model-written") == 4
        assert not re.search(levels, samples + pdf_pages(folder / COMMENTARY)[0])
        assert "model-labelled" in text_of(folder / COMMENTARY)
        names = (BLIND, COMMENTARY, "worksheet.pdf", "answers.pdf")
        assert len({re.search(r"Version \S+", text_of(folder / n))[0] for n in names}) == 1


def test_evidence_is_underlined_in_writing_tables_code_and_captions(course):
    exemplars = [
        exemplar("It is 12.  It's **2 in** all, <b>#so</b>.", quote=["2", "in all, <b>#so</b>"]),
        exemplar("| x | y |\n|---|---|\n| 5 | 6 |\n| 7 | 8 |", quote="7 | 8"),
        exemplar("```python\nif a:\n    b = c[1] * 2\n```", quote="`b = c[1]`"),
        exemplar([{"figure": "plain", "caption": "Two clumps here"}], quote="clumps", speech=True),
    ]
    with_kit(course, exemplars).built("--only", COMMENTARY)
    marked = underlined(course.out / "staff/one" / COMMENTARY)
    expected = ["2inall,<b>#so</b>", "78", "b=c[1]", "clumps"]
    assert all(each in marked for each in expected)
    assert len(marked) == len("".join(expected))
    text = course.text(COMMENTARY, "staff")
    assert "It is 12. It's 2 ① in all" in text
    assert "Model-written, as speech" in text


def test_slips_are_computed_or_declared_and_the_commentary_gives_the_right_value(course):
    slips = {
        "total": {"right": "{{ plain.centres.A }}", "mistake": "summing"},
        "halved": {"right": "{{ plain.centres.B }}", "wrote": "(12, 10.5)", "note": "By two."},
    }
    slipped = exemplar("A is {{ slip.total }}, B is {{ slip.halved }}.", "BA", "{{ slip.total }}")
    slipped["judgements"]["method"]["why"] = "No division."
    outcome = with_kit(course, [slipped | {"slips": slips}]).build(
        "--only", f"{BLIND},{COMMENTARY}"
    )
    assert "typed" not in outcome.err
    assert "A is (6, 8), B is (12, 10.5)." in course.text(BLIND, "staff")
    assert "Wrong value" not in course.text(BLIND, "staff")
    told = course.text(COMMENTARY, "staff")
    assert "It has (6, 8), where the right value is (2, 2.67). Added the values, but" in told
    assert "It has (12, 10.5), where the right value is (8, 7). By two." in told
    assert "Why not A: No division." in told


def test_without_a_choice_the_core_set_shows_as_many_levels_as_it_can(course):
    pairs = ["AA", "AA", "AA", "AA", "BB", "CC", "DD"]
    exemplars = [exemplar(f"Text {pair}{n}.", pair) for n, pair in enumerate(pairs)]
    text = with_kit(course, exemplars).built("--only", BLIND).text(BLIND, "staff")
    assert sorted(re.findall(r"Text (..)", text.partition("Further")[0])) == [
        "AA",
        "BB",
        "CC",
        "DD",
    ]


@pytest.mark.parametrize(
    ("levels", "keys", "rising"),
    [
        (["A+", "A", "B"], {}, "B · A · A+"),
        (["E", "D", "C"], {}, "E · D · C"),
        (["A", "M", "E"], {}, "A · M · E"),
        (["Gold", "Silver", "Tin"], {"highest": "Gold"}, "Tin · Silver · Gold"),
        (["3", "2", "1"], {"highest": "1"}, "3 · 2 · 1"),
    ],
)
def test_levels_are_ranked_whichever_way_they_are_listed(course, levels, keys, rising):
    with_kit(course, [exemplar("Text", levels[:2])], rubric=rubric(levels) | keys)
    assert f"highest: {rising}." in course.built("--only", BLIND).text(BLIND, "staff")


def test_faults_in_exemplars_are_reported_at_their_lines(course):
    course.assert_marked_errors(f"""{WITH_RUN}{RUBRIC}\
    wit: {{title: Wit, descriptors: {{Low: Some., High: More.}}}}
  task: [nothing]  # error: unknown question id 'nothing'
exemplars:
  - origin: student
    response: Text.
    judgements:
      care: {{level: Low, missing: Any.}}  # error: no level for wit
  - origin: student
    slips:
      same: {{right: "{{{{ plain.k }}}}", mistake: unweighted}}  # error: 2 is the right value
      odd: {{right: "{{{{ plain.k }}}}", mistake: suming}}  # error: Did you mean 'summing'?
      spare: {{right: "{{{{ plain.k }}}}", wrote: 3}}  # error: does not make this slip
      bare: {{right: "{{{{ plain.k }}}}"}}  # error: either 'wrote' or 'mistake'
    response: |
      {{{{ slip.same }}}} {{{{ slip.odd }}}} {{{{ slip.bare }}}}
      {{{{ slip.sane }}}}  # error: unknown slip 'sane'
    judgements:
      care: {{level: Low}}  # error: has no evidence
      wit: {{level: Low, missing: Any.}}
""")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"exemplars": [exemplar("It is 2.67 or so", quote="2")]}, "'2' is not in its response"),
        ({"exemplars": [exemplar("Twin"), exemplar("Twin ")]}, "the same as that on line"),
        ({"exemplars": [exemplar(w, core=True) for w in "abcde"]}, "has 4 exemplars already"),
        ({"exemplars": [], "rubric": rubric(["4", "3", "2"])}, "either 4 or 2 could be the best"),
        (
            {"exemplars": [exemplar("A", claims=[{"says": "So", "check": "plain.k > 2"}])]},
            "false claim",
        ),
        ({"exemplars": [], "rubric": rubric(["HD", "D", "P"])}, "either HD or P could be the best"),
        ({"rubric": rubric() | {"highest": "C"}}, "neither the first level nor the last"),
    ],
)
def test_a_kit_that_would_mislead_is_refused(course, keys, words):
    outcome = with_kit(course, **keys).check()
    assert [words in text for _, text in outcome.errors] == [True], outcome.err


def test_check_warns_of_typed_numbers_that_no_run_produced_and_of_unseen_levels(course):
    lesson = f"""{WITH_RUN}
stages:
  - title: S
    ask: Why is A at (2, 3)?  # (2, 3)
    listen_for: It is at (2, 2.7), or (2.0, 2.667), from (1, 2), with an inertia of 8.67.
    content:
      - question: In Python 3.11.2, is `x = 4.44` or {{{{ 4.44 }}}} worth 1.5 marks?
        explanation: Question 4.44 is at 4.44 pm, and {{{{ '4.40' }}}} is not [5, 5].  # [5, 5]
        answer: |
          Site (9, 7) is in B.
          Its centre is (8, 7.5).  # (8, 7.5)
        working: The total is $x = .76$.  # .76
rubric:
  levels: [Low, Middle, High]
  criteria:
    care:  # 'care' at Middle and High
      title: Care
      descriptors: {{Low: Some., Middle: More., High: Most.}}
exemplars:
  - origin: model-written
    response: I got −2.67.  # −2.67
    judgements: {{care: {{level: Low, missing: Any.}}}}
""".lstrip()
    marks = [(n, line.partition("  # ")[2]) for n, line in enumerate(lesson.split("\n"), 1)]
    outcome = course.lesson(re.sub("  # .*", "", lesson)).check()
    found = re.findall(
        r":(\d+):\d+: warning: no (?:run produced the typed|exemplar shows) (.*)", outcome.err
    )
    assert [(int(n), words) for n, words in found] == [each for each in marks if each[1]]
    assert outcome.status == 0


def test_a_core_set_too_long_for_the_meeting_gets_a_warning(course):
    exemplars = [exemplar(f"{word} " * 300, levels) for word, levels in REFERENCE.items()]
    assert "the core set has 1,200 words" in with_kit(course, exemplars).check().err


def test_the_commentary_says_which_levels_a_model_gave_when_a_teacher_gave_the_others(course):
    labellers = {"apples": "model", "beans": "teacher", "corn": "model"}
    exemplars = [
        exemplar(f"I like {word}.", "AB") | {"labelled_by": by} for word, by in labellers.items()
    ]
    text = with_kit(course, exemplars).built("--only", COMMENTARY).text(COMMENTARY, "staff")
    label = re.search(r"(Sample \d) [^.]{0,40}I like beans", text)[1]
    assert f" {label}: The reference levels were given by a teacher." in text
    others = re.search(r"(Sample \d), (Sample \d): The reference levels are model", text)
    assert label not in others.groups()
