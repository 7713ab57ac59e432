"""Answers as students type them."""

from playwright.sync_api import expect

from playing import answer, assert_accessible, check, fill_cells, press, question

RIGHT, WRONG = "Correct.", "Have another go"
TYPED = [
    ({"kind": "number", "answer": "-$5"}, {RIGHT: ["-5", "-$5", "$-5"], WRONG: ["5", "$5"]}),
    ({"kind": "number", "answer": "2½ cups"}, {RIGHT: ["2.5", "2½", "5/2 cup"], WRONG: ["2"]}),
    (
        {"kind": "number", "answer": "12 cm²"},
        {RIGHT: ["12cm2", "12 cm^2", "12 cm²"], "in cm²": ["12 cm"]},
    ),
    ({"kind": "number", "answer": "-7 °C"}, {RIGHT: ["-7 C", "-7°C", "-7°"], "in °C": ["-7 F"]}),
    ({"kind": "number", "answer": "5 mW"}, {RIGHT: ["5mW"], "in mW": ["5 MW"], "cannot": ["5²"]}),
    ({"kind": "number", "answer": "40%"}, {RIGHT: ["40", "40 %"], WRONG: ["0.4"]}),
    (
        {"kind": "number", "answer": "{{ plain.centres.A.y }}"},  # 8/3
        {
            RIGHT: [
                "2.67",
                "8/3",
                " 2.667 ",
                "2,67",
                "2 2/3",
                "2⅔",
                "16 / 6",
                "(2 + 2 + 4) / 3 = 2.67",
                "y = 2.67",
                "+2.6667",
                "\uff12.\uff16\uff17",
                "2.67.",
            ],
            "more decimal places": ["2.7"],
            "Check your rounding": ["2.66"],
            WRONG: ["3", "2", "-2.67", "267", "2.5"],
            "added the values": ["8"],
            "Type just the number": ["2.67 cats", "0x10"],
            "cannot be read": [
                "two",
                "8/0",
                "2..67",
                "1+1",
                "Infinity",
                "2,6,7",
            ],
            "mean 2667 or 2.667": ["2,667"],
        },
    ),
    (
        {"kind": "number", "answer": "1540 km"},
        {
            RIGHT: ["1540", "1 540", "1,540.0", "1540km", "1540 KM", "1.54e3"],
            "mean 1540 or 1.54": ["1,540"],
            WRONG: ["1.540", "1541", "0,540"],
            "Give your answer in km": ["1540 m", "$1540"],
        },
    ),
    (
        {"kind": "number", "answer": "-0.125"},
        {RIGHT: ["−0.125", "-1/8", "-.125"], WRONG: ["0.125", "0"]},
    ),
    ({"kind": "number", "answer": "$4.50", "tolerance": 0.5}, {RIGHT: ["$4", "5"], WRONG: ["5.2"]}),
    ({"kind": "number", "answer": "$-\\frac{3}{4}$"}, {RIGHT: ["-0.75"], WRONG: ["0.75"]}),
    (
        {"kind": "point", "answer": "{{ plain.centres.A }}"},
        {
            RIGHT: ["(2, 2.67)", "2,8/3", "[2; 2,67]", "(2, 2,67)", "2 2.67", "x = 2, y = 2.67"],
            WRONG: ["(2.67, 2)", "(2,667)"],
            "Give 2 numbers": ["2", "(1, 2, 3)", "2,2,67"],
        },
    ),
]


def test_numbers_and_points(visit, course):
    course.content(
        *({"question": f"Q{n}", "self_marking": True} | q for n, (q, _) in enumerate(TYPED))
    )
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    for number, (_, outcomes) in enumerate(TYPED, 1):
        for words, answers in outcomes.items():
            for typed in answers:
                task = question(page, number)
                task.get_by_label("Your answer").fill(typed)
                press(task, "Check")
                assert words in task.locator(".feedback").inner_text(), typed


def test_a_question_about_a_comma_does_not_count_as_a_try(visit, course):
    course.content({"question": "Q", "kind": "number", "answer": 1540, "self_marking": True})
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    answer(question(page, 1), "1,540", "Please type it that way")
    expect(page.locator("#progress")).to_have_text("0 of 1 answered")
    expect(page.get_by_role("button", name="Show the answer")).to_be_hidden()


def test_a_trace_table_with_lists_and_several_lines_in_a_cell(visit, course):
    table = {"table": {"run": "plain", "kind": "trace", "at": "round 1", "blank": True}}
    course.content({"question": "Q", "kind": "table", "content": [table], "self_marking": True})
    page = visit(course.built("--only", "pages").out / "student/one/index.html", 390)
    # Before the update: 0 + 1 + 8 + 5 + 2 + 0.
    fill_cells(page, "3,1,2", "4, 5 and 6", 16, "(2, 8/3)", "8,7", "26/3")
    check(question(page, 1), "Correct")
    fill_cells(page, "1 2", "4 5 6", 16, "(2, 8/3)", "8,7", "8.67")
    check(question(page, 1), "5 of 6")
    assert_accessible(page)


def test_words_in_cells(visit, course):
    def table(*cells):
        return "| N | Fact |\n|-|-|\n" + "".join(f"| {n} | {c} |\n" for n, c in enumerate(cells))

    asked = {"kind": "table", "self_marking": True, "content": table("", "", "")}
    course.content(
        asked | {"question": "Loose", "answer": table("1914–1918", "14 October", "5 km")},
        asked | {"question": "Exact", "answer": table("Co", "grass, fox", "2"), "exact": True},
    )
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    for number, cells, words in (
        (1, ("1914-1918", "14 october", "5"), "Correct"),
        (1, ("1914", "14", "5km"), "1 of 3"),
        (1, ("1914-1918", "“14 October”", "5"), "Correct"),
        (2, ("CO", "fox, grass", "2.0"), "1 of 3"),
        (2, ("Co ", "grass, fox", "2"), "Correct"),
    ):
        fill_cells(question(page, number), *cells)
        check(question(page, number), words)


def test_markup_in_options_stays_text_and_maths_stays_maths(visit, course):
    options = ["<img src=x onerror=alert(1)>", "$x^2$", "</script></template>"]
    course.content(
        {
            "question": "Q",
            "kind": "choice",
            "options": options,
            "answer": options[1],
            "self_marking": True,
        },
        {"question": "R", "kind": "order", "order": options, "self_marking": True},
    )
    page = visit(course.built("--only", "pages").out / "student/one/index.html")
    assert page.locator("main img").count() == 0
    expect(page.locator(".card", has_text=options[2])).to_be_visible()
    page.locator(".pick:has(math) input").check()
    check(question(page, 1), "Correct")


def test_a_lookup_has_a_stepper_with_no_picture(visit, course):
    data = {
        "people": {"columns": ["k"], "text": "k", "rows": ["b", "z"]},
        "codes": {"columns": ["k", "v"], "text": ["k", "v"], "rows": [["a", "Ant"], ["b", "Bee"]]},
    }
    runs = {"rich": {"algorithm": "lookup", "data": "people", "table": "codes"}}
    course.content({"stepper": "rich"}, data=data, runs=runs).built("--only", "pages")
    page = visit(course.out / "student/one/index.html")
    press(page, "Next")
    expect(page.locator(".sentence")).to_contain_text("That row has Bee")
    assert_accessible(page)
