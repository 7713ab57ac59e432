import re

import pytest
import yaml

from courses import WITH_RUN, activities_in, everything_in
from lessonpress.cache import Cache
from lessonpress.press.opening import staff_edition, themed_course
from lessonpress.problems import Report
from lessonpress.sources import Sources

FOUR = {"four": {"columns": ["x", "y"], "rows": [[1, 3], [3, 3], [7, 5], [9, 7]]}}
SLOW = {"algorithm": "kmeans", "data": "four", "centres": [[1, 3], [3, 3]]}


def first_question(course, question, runs=None, **keys):
    runs = runs or {"slow": SLOW, "heavy": {"like": "slow", "weights": [4, 1]}}
    course.content({"question": "Q"} | question, data=FOUR, runs=runs, **keys).built()
    return activities_in(course.out / "student/one/index.html")[0]


def test_faulty_questions_are_all_refused_at_their_lines(course):
    course.assert_marked_errors(
        WITH_RUN.replace("\n", "\n        ")
        + """stages:
          - title: S
            content:
              - question: A
                kind: choices
                options: [Red, Blue]
                answers:
                  - Red
                  - Green  # error: 'Green' is not one of the options
              - question: B
                kind: order
                order:
                  - "{{ 8/3 }}"
                  - "2.67"  # error: two items both print as '2.67'
              - question: C
                kind: sort
                categories:
                  Big: [Whale]
                  Small: [Whale]  # error: two items both print as 'Whale'
              - question: D  # error: needs an answer ... 'order: [...]'
                kind: order
              - question: E
                kind: table  # error: no cells to fill in
              - question: F
                kind: table
                content: "| a | b |\\n|---|---|\\n| 1 | |"
                answer: "| a |\\n|---|\\n| 1 |"  # error: no answers of its size
              - question: G
                kind: choice  # error: no wrong answer to offer
                answer: Only
              - question: H
                kind: number
                answer: Between 3 and 4  # error: is not a number
                self_marking: true
              - question: I
                kind: number
                answer: "{{ plain.centres.A.y }}"
                mistakes:
                  8/3: No  # error: '8/3' is a right answer
              - question: J
                kind: journal  # error: a journal is never marked
                marks: 2
              - question: K
                tolerance: 1  # error: a written question has no tolerance
              - question: L
                kind: table
                content: "| a | b |\\n|---|---|\\n| France | |\\n| Spain | |"
                answer: "| a | b |\\n|-|-|\\n| Spain | 1 |\\n| France | 2 |"  # error: 'Spain' where
              - question: M
                kind: order  # error: three or more
                order: [First, Second]
              - question: N
                parts:
                  - question: a
                    parts: [i, ii]  # error: a part cannot have parts
              - question: O
                paper: [a]  # error: not a form for the worksheet
              - question: |
                  What is 2 + 3?
                  Answer: 5  # error: students would read it
        """
    )


@pytest.mark.parametrize("size", [3, 4, 7])
def test_an_order_or_a_sort_never_starts_solved_on_screen_or_on_paper(course, size):
    content = []
    for number in range(12):
        items = [f"item{number}x{place}" for place in range(size)]
        categories = {"Odd": items[: size // 2], "Even": items[size // 2 :]}
        content.append({"question": f"O{number}", "kind": "order", "order": items})
        content.append({"question": f"S{number}", "kind": "sort", "categories": categories})
    course.content(*content).built("--only", "pages,worksheet.pdf")
    dealt = [each["options"] for each in activities_in(course.out / "student/one/index.html")]
    assert re.findall(r"item\d+x\d", course.text("worksheet.pdf")) == sum(dealt, [])  # noqa: RUF017
    for order, sort in zip(dealt[::2], dealt[1::2], strict=True):
        assert sum(item.endswith(str(place)) for place, item in enumerate(order)) <= size / 2
        sides = "".join("OE"[int(item[-1]) >= size // 2] for item in sort)
        assert not re.fullmatch("O+E+" if size == 3 else "O+E+|E+O+", sides)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"kind": "order", "order": list("abcde")}, {"order": list("abced")}),
        ({"kind": "choices", "options": list("abc"), "answers": ["a"]}, {"answers": ["b", "c"]}),
        (
            {"kind": "choice", "answer": "a", "mistakes": {"b": "x"}},
            {"answer": "b", "mistakes": {"a": "y"}},
        ),
        ({"kind": "number", "answer": "7 km", "explanation": "x"}, {"answer": "9", "tolerance": 2}),
    ],
)
def test_without_self_marking_the_students_page_is_the_same_whatever_the_answer(
    course, first, second
):
    pages = []
    for question in (first, first | second):
        course.content({"question": "Q"} | question).built("--only", "pages")
        pages.append(
            re.sub(
                rb'Version \w+-\w+|"edition" content="\w+"',
                b"",
                everything_in(course.out / "student/one"),
            )
        )
    assert pages[0] == pages[1]


def test_each_mistake_gives_a_distractor_feedback_and_a_row_of_the_key(course):
    # B ends with (7, 5) and (9, 7). After one round it also has (3, 3).
    question = {"kind": "choice", "answer": "{{ slow.centres.B }}", "self_marking": True}
    activity = first_question(course, question, words={"point": "site"})
    assert sorted(activity["options"]) == ["(16, 12)", "(6.33, 5)", "(8, 6)"]
    key = course.text("answers.pdf", "staff")
    assert "(16, 12) Added the values, but did not divide by the number of sites" in key
    assert "(6.33, 5) Stopped after one round" in key
    assert "Ignored the weight" not in key
    assert "Stopped after" not in course.text("worksheet.pdf")


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("heavy.round(1).point(3).squared_distances.B", {"Ignored the weight": "20"}),  # 16 + 4
        ("slow.round(1).centres.A.x", {}),  # One point is its own total.
        ("slow.round(2).centres.B.x", {"Added": "16"}),  # One pass has no round 2.
        ("slow.sizes.B", {"Stopped": "3"}),
        # Summing gives 16 and one pass gives 19/3, so both of these come to 1.
        ("min(abs(slow.centres.B.x - 8), 1)", {}),
    ],
)
def test_a_mistake_is_kept_only_if_it_can_be_told_apart(course, answer, kept):
    question = {"kind": "number", "answer": f"{{{{ {answer} }}}}", "self_marking": True}
    found = first_question(course, question)["marking"]["mistakes"]
    assert len(found) == len(kept)
    for mistake, (start, text) in zip(found, kept.items(), strict=True):
        assert mistake["did"].startswith(start)
        assert mistake["answer"][0][1]["text"] == text


@pytest.mark.parametrize(
    "answer", ["$2\\pi$", "5²", "3 million", "3x", "$3x$", "1,540", "√2", "> 5"]
)
def test_an_answer_that_is_more_than_a_number_and_a_unit_is_never_marked_as_one(course, answer):
    question = {"question": "Q", "kind": "number", "answer": answer}
    assert "is not a number" in course.content(question | {"self_marking": True}).check().err
    assert "class view cannot mark it" in course.content(question).check().err


def test_a_computed_answer_keeps_its_unrounded_value(course):
    question = {"kind": "point", "answer": "{{ slow.round(1).centres.B }}", "self_marking": True}
    ((_, expected),) = first_question(course, question)["marking"]["right"]
    assert expected["numbers"] == [pytest.approx(19 / 3, abs=1e-12), 5]


def test_a_list_from_a_run_fills_a_sort(course):
    categories = {letter: f"{{{{ slow.members.{letter} }}}}" for letter in "AB"}
    question = {"kind": "sort", "categories": categories, "self_marking": True}
    right = first_question(course, question)["marking"]["right"]
    assert {item: each["text"] for item, each in right} == dict(zip("1234", "AABB", strict=True))


def test_the_author_can_reword_replace_or_withhold_the_paper_form(course):
    other = {"question": "Circle the even one", "kind": "choice", "options": [7, 12], "answer": 12}
    course.content(
        {"question": "Tap it", "answer": "Alpha", "paper": "Underline it"},
        {"question": "Type an even number", "answer": "Beta", "paper": other},
        {"question": "Watch the screen", "answer": "Gamma", "paper": False},
    ).built()
    sheet, key = course.text("worksheet.pdf"), course.text("answers.pdf", "staff")
    assert re.search("1. Underline it 2. Circle the even one 7 12 3. Do this one on screen", sheet)
    assert all(words in key for words in ("Underline it", "Alpha", "Circle", "Beta", "Gamma"))
    assert "Underline" not in course.text("index.html")


def test_a_question_takes_its_parts_with_it_when_it_is_replaced_or_withheld(course):
    def whole(word, paper):
        parts = [{"question": f"{word} {n}", "answer": f"{word} key", "marks": n} for n in (1, 2)]
        return {"question": "Whole", "parts": parts, "paper": paper}

    other = {"question": "Circle it", "answer": "Ringed"}
    course.content(whole("Tap", other), whole("Watch", False), whole("Write", "Reworded"))
    course.built("--only", "pages,worksheet.pdf,answers.pdf")
    sheet, key = course.text("worksheet.pdf"), course.text("answers.pdf", "staff")
    assert re.findall("Circle|Tap|Watch|Write", sheet) == ["Circle", "Write", "Write"]
    assert sheet.count("[3 marks]") == 2
    assert re.search("Circle it.*Ringed.*On screen.*Tap 2.*Tap key.*Watch key", key)
    assert key.count("Tap key") == 2
    assert "Tap 2" in course.text("index.html")


def test_a_paper_form_can_have_marks_of_its_own(course):
    longer = {"question": "Explain it", "marks": 4}
    course.content(
        {"question": "Tap it", "marks": 1, "paper": longer},
        {"question": "Drag it", "marks": 2, "paper": {"question": "Join it"}},
    ).built("--only", "pages,worksheet.pdf,answers.pdf")
    for text in (course.text("worksheet.pdf"), course.text("answers.pdf", "staff")):
        assert re.findall(r"(\d) marks?", text) == ["6", "4", "2"]
    assert re.findall(r"(\d) marks?", course.text("index.html")) == ["1", "2"]


def test_an_id_comes_from_the_wording_and_never_from_the_position(course):
    def ids(*content):
        course.content(*content).built("--only", "pages")
        return [each["id"] for each in activities_in(course.out / "student/one/index.html")]

    twins = [
        {"question": "Pick", "kind": "prediction", "options": list(each)} for each in ("ab", "cd")
    ]
    why, first, second = ids({"question": "Why?"}, *twins)
    assert len({why, first, second}) == 3
    assert ids({"question": "New"}, *twins[::-1], {"question": "Why?"})[1:] == [second, first, why]
    assert len(set(ids({"question": "Same"}, {"question": "Same"}))) == 2


def test_an_edition_changes_with_the_data_behind_the_answer_and_not_with_a_hint(course):
    def edition(runs=None, **keys):
        question = {"id": "q", "kind": "number", "answer": "{{ slow.inertia }}"}
        return first_question(course, question | keys, runs)["edition"]

    assert edition() == edition(hint="Square it", marks=2)
    assert edition() != edition({"slow": SLOW | {"centres": [[0, 0], [3, 3]]}})


def test_a_staff_key_that_slips_into_the_text_is_refused(course):
    lesson = yaml.safe_load(WITH_RUN) | {"stages": [{"title": "S", "content": []}]}
    text = yaml.safe_dump(lesson).replace(
        "- content: []", "- content:\n  - question: >\n      Sort\n      order: [a, b]"
    )
    assert "'order:' is part of the text" in course.lesson(text).check().err


def test_a_value_inside_maths_is_worked_out_under_each_mistake(course):
    def wrong_numbers(answer):
        question = {"kind": "number", "answer": answer, "self_marking": True}
        mistakes = first_question(course, question)["marking"]["mistakes"]
        return [dict(each["answer"])[""]["numbers"] for each in mistakes]

    assert wrong_numbers(r"$\val{slow.inertia}$") == wrong_numbers("{{ slow.inertia }}") != []


def test_a_missing_image_is_reported_though_a_mistake_reads_it_first(course):
    sources, report = Sources(course.content("![A map](absent.png)").root), Report()
    with themed_course(sources, report) as read:
        staff = staff_edition(read, sources, "one", Cache(course.root), report)
        [item] = staff.lesson.stages[0].content
        staff.prose.under("any").blocks(item.text)
        assert not report.problems
        staff.prose.blocks(item.text)
    [problem] = report.problems
    assert "absent.png" in problem.fact


def test_an_option_that_is_a_tick_is_ticked_only_if_it_is_right(course):
    question = {"question": "Q", "kind": "choices", "options": ["✓", "Cross"], "answers": ["Cross"]}
    page = course.content(question).built("--only", "pages").text("index.html", "staff")
    assert re.findall(r"Correct: (\S+)", page) == ["Cross"]


def test_a_support_sheet_prints_the_hint_of_the_form_that_it_asks(course):
    form = {"question": "Draw it", "hint": "Use a ruler"}
    plain = {"question": "Why?", "sheets": ["support"]}
    course.content({"question": "Drag it", "hint": "Use the mouse", "paper": form}, plain)
    course.built("--only", "worksheet-circle.pdf")
    sheet = course.text("worksheet-circle.pdf", "staff")
    assert ("Use a ruler" in sheet, "Use the mouse" in sheet) == (True, False)
