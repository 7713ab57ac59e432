"""Each faulty line carries the error that it must get, and no other line may get one."""

import pytest

from courses import WITH_RUN


def test_every_kind_of_fault_is_reported_in_one_run(course):
    course.lesson("{title: Earlier, stages: [{title: S}]}", "distances")
    course.assert_marked_errors("""
        title: Faults
        sumary: Oops  # error: unknown key 'sumary' ... Did you mean 'summary'?
        year: 9
        year: 10  # error: repeated key 'year' ... line 3
        prerequisites: [distance]  # error: unknown prerequisite ... Did you mean 'distances'?
        data:
          six: {columns: [x, y], rows: [[1, 2], [2, 2], [3, 4], [7, 6], [8, 8], [9, 7]]}
        runs:
          plain: {algorithm: kmeans, data: six, centres: [[1, 2], [9, 7]]}
          typo: {like: plain, wieghts: [2, 1]}  # error: Did you mean 'weights'?
          orphan: {like: plane}  # error: unknown run 'plane' ... Did you mean 'plain'?
        claims:
          - says: A ends at (2, 3).
            check: plain.centres.A == [2, 3]  # error: false claim ... (2, 2.6666666667) ... [2, 3]
          - says: This depends on a faulty run, which is already reported.
            check: typo.inertia > 0
        plans:
          double:
            minutes: 30
            periods:
              - {one: 30}
              - {one: 10, two: 15}  # error: period 2 ... sum to 25 minutes (10 + 15), not 30
        stages:
          - title: One
            content:
              - figure: plian  # error: unknown run 'plian' ... Did you mean 'plain'?
              - question: Why?
                anwser: Because.  # error: Did you mean 'answer'?
                marks: two  # error: 'two' is not a whole number
          - title: Two
            content:
              - text: |
                  The first line is sound.
                  But {{ plain.inertai }} is not.  # error: Did you mean 'inertia'?
        rubric:
          levels: [Low, Secure]
          criteria:
            care: {title: Care, descriptors: {Low: Some., Secure: More.}}
        exemplars:
          - origin: model-written
            response: The centre moved to the mean.
            judgements:
              care:
                level: Secrue  # error: unknown level 'Secrue' ... Did you mean 'Secure'?
                quote: moved to the middle  # error: is not in its response
        """)


@pytest.mark.parametrize(
    "line",
    [
        "text: Use cluster #2 here  # error: starts a comment",
        "text: Part 1: the start  # error: a colon inside a value",
        "text: {{ plain.inertia }}  # error: cannot start with {{",
        "text: {{ plain.inertia }} in all  # error: cannot start with {{",
        "text: **Bold** start  # error: cannot start with that symbol",
        r'text: "$\frac{1}{2}$"  # error: a backslash in double quotes',
        r'text: "$\sqrt{2}$"  # error: a backslash in double quotes',
        "text: !important note  # error: cannot start with '!'",
        "{text: Hello, world}  # error: a comma inside { }",
        "{question: Q, kind: choice, answer: a, options: [(3, 1), (1, 4)]}  # error: inside ( )",
        "{question: Q, kind: choice, answer: a, options: [1,000, 2,000]}  # error: number or two",
        "{question: Q, kind: choice, answer: c, options: [a, b]}  # error: not one of the options",
        "{question: Q, kind: choice, answer: a, options: [a, '*a*']}  # error: both print as",
        "{question: Q, kind: choise, answer: a}  # error: Did you mean 'choice'?",
        "{question: Q, kind: prediction, marks: 1}  # error: never marked",
        "{question: Q, kind: point, answer: '{{ plain.inertia }}'}  # error: is not a point",
        "{question: Q, marks: 3, parts: [{question: P, marks: 2}]}  # error: worth 2 marks, not 3",
        "{question: Q, assesses: care}  # error: unknown criterion",
        "figur: plain  # error: Did you mean 'figure'?",
        "figure: {run: plain, at: round 9}  # error: has no step 'round 9'",
        "figure: {run: plain, ring: 7}  # error: there is no row or point 7",
        "table: {run: plain, kind: distance}  # error: Did you mean 'distances'?",
        "stepper: {run: plain, controls: [weight]}  # error: Did you mean 'weights'?",
        "stepper: {run: plain, panels: [pictures]}  # error: Did you mean 'picture'?",
        "image: reef.png  # error: needs 'alt'",
        "{image: reef.png, alt: A reef}  # error: there is no file",
        "{image: ../../../secret.png, alt: A reef}  # error: outside the course",
        "{image: lesson.yaml, alt: A reef}  # error: cannot be read as an image",
        "text: See [this](elsewhere.html)  # error: would lead nowhere",
        r"text: Try $\fraction{1}{2}$  # error: \fraction is not a known command",
        r"text: Try $\href{https://example.org}{x}$  # error: does not print",
        "text: Try $x = {{ plain.inertia }}$  # error: \\val{plain.inertia}",
        "text: Who is # 1 here  # error: starts a comment",
        "text: &c and more  # error: cannot start with &",
        "text: Say {{ plain.inertia } now  # error: never closed",
        "text: Say {{ mean(six.x) } now  # error: never closed",
        "text: Say {{ gap } now  # error: never closed",
        "text: Say { mean(six.x) } now  # error: two braces",
        "{graph: scatter, data: six}  # error: Did you mean 'chart'?",
        "{question: Q, kind: number, answer: =SUM(A:A)}  # error: spreadsheet's formula",
        "table: six  # error: a data set, not a run ... table: {data: six}",
        r"text: Try \(x^2\)  # error: not read as maths",
        "answer:42  # error: students would read it",
        "question: |\n          Why?\n          answer: No  # error: students would read it",
        "text: >  # error: would run together\n          - one\n          - two",
        "|\n        |a|b|\n        |---|---|\n        |1|2|3|  # error: more cells",
        "text: Hello 你  # error: no font can print U+4F60",
    ],
)
def test_a_faulty_block(course, line):
    course.assert_marked_errors(f"{WITH_RUN}stages:\n  - title: S\n    content:\n      - {line}\n")


@pytest.mark.parametrize(
    "line",
    [
        "{like: plain, weights: [1]}  # error: one number per column",
        "{like: plain, weights: [-1, 1]}  # error: cannot be negative",
        "{like: plain, weights: [0, 0]}  # error: every weight is 0",
        "{like: plain, k: 7}  # error: only 6 different positions",
        "{like: plain, k: 3, centres: [[1, 1]]}  # error: k is 3, but 1",
        "{like: plain, k: 2, start: kmeans+}  # error: Did you mean 'kmeans++'?",
        "{like: other}  # error: goes round in a circle",
        "{algorithm: k-means, data: six, k: 2}  # error: Did you mean 'kmeans'?",
        "{algorithm: kmeans, data: sixx, k: 2}  # error: Did you mean 'six'?",
        "{algorithm: kmeans, data: six}  # error: either k or its starting centres",
        "{algoritm: kmeans, data: six, k: 2}  # error: Did you mean 'algorithm'?",
    ],
)
def test_a_faulty_run(course, line):
    course.assert_marked_errors(f"{WITH_RUN}  other: {line}\nstages: [{{title: S}}]\n")


def test_one_timing_must_sum_to_the_lessons_length(course):
    course.assert_marked_errors("""
        title: T
        minutes: 45 min  # error: sum to 40 minutes (10 + 30), not 45
        stages: [{title: A, minutes: 10}, {title: B, minutes: 30 minutes}]
        """)


def test_a_tab_is_named(course):
    course.assert_marked_errors("title: T\nstages:\n\t- title: A  # error: a tab\n")


def test_a_missing_title_does_not_hide_other_faults(course):
    course.assert_marked_errors("""
        year: 9  # error: needs 'title'
        stages:
          - {title: A, asks: Why}  # error: Did you mean 'ask'?
        """)


@pytest.mark.parametrize(
    "lesson", ["title: &a [*a]", "title: " + "[" * 5000 + "]" * 5000, "", "- a list", "title: \x07"]
)
def test_a_hopeless_file_gets_one_located_error(course, lesson):
    assert [line for line, _ in course.lesson(lesson).check().errors] == [1]


def test_a_lesson_saved_under_another_name_is_not_ignored(course):
    outcome = course.content("Hi").write("lessons/two/lesson.yaml.txt", "title: Two").check()
    assert outcome.status == 1
    assert "lesson.yaml.txt:1:1: error" in outcome.err
