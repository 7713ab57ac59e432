import io
import re

import pytest
import xlsxwriter

from courses import everything_in

STAFF = {
    "columns": ["name", "role", "hours"],
    "names": "name",
    "rows": [
        ["Ana", "Cook", 30],
        ["Ben", "Server", 12],
        ["Cy", "Server", 20],
        ["Dee", "Owner", 40],
    ],
}
RATES = {"columns": ["role", "rate"], "rows": [["Cook", "$28.50"], ["Server", 25], ["Owner", 90]]}
PAID = {"from": "staff", "lookup": "rates", "add": {"pay": "hours * rate"}}


def lesson(course, *content, **data):
    data = {"staff": STAFF, "rates": RATES, "paid": PAID} | data
    stages = [{"title": "S", "content": list(content)}]
    return course.lesson({"title": "T", "data": data, "stages": stages})


def shown(course, data, **others):
    table = {"table": {"data": "made", "caption": "From"}}
    lesson(course, table, "Until", made=data, **others).built("--only", "pages")
    return re.search("From (.*) Until", course.text("index.html"))[1]


@pytest.mark.parametrize(
    ("steps", "table"),
    [
        (
            {"keep": "hours >= 20", "sort": "pay descending", "columns": ["name", "pay"]},
            "name pay Dee $3,600 Ana $855 Cy $500",
        ),
        ({"drop": ["Dee", 2], "columns": "name"}, "name Ana Cy"),
        ({"sort": ["role", "hours descending"], "columns": "name"}, "name Ana Dee Cy Ben"),
        ({"group": "role"}, "role Count Cook 1 Server 2 Owner 1"),
        (
            {"group": "role", "summary": {"mean pay": "mean(pay)"}},
            "role mean pay Cook $855 Server $400 Owner $3,600",
        ),
        (
            {"add": {"Hours": "hours / 8", "long": "hours > 3"}, "columns": ["hours", "long"]},
            "hours long 3.75 yes 1.5 no 2.5 no 5 yes",
        ),
        ({"add": {"n": "hours * 0.0083"}, "columns": "n"}, "n 0.2490 0.0996 0.1660 0.3320"),
        ({"add": {"n": "max(hours, 50 - hours)"}, "columns": "n"}, "n 30 38 30 40"),
        ({"summary": {"total": "sum(pay)"}}, "total $5,255"),
    ],
)
def test_deriving(course, steps, table):
    assert shown(course, {"from": "paid", **steps}) == table


def test_a_lookup_can_fill_in_what_it_does_not_find(course):
    few = {"from": "staff", "keep": "hours < 25", "group": "role"}
    made = {"from": "rates", "lookup": "few", "otherwise": 0, "columns": ["role", "count"]}
    assert shown(course, made, few=few) == "role Count Cook 0 Server 2 Owner 0"


def test_a_misspelt_word_is_caught_in_a_column_that_a_lookup_filled_in(course):
    teams = {"columns": ["role", "team"], "rows": [["Cook", "Kitchen"]]}
    made = {"from": "staff", "lookup": "teams", "otherwise": "Other", "columns": "team"}
    assert shown(course, made | {"keep": 'team == "Other"'}, teams=teams).count("Other") == 3
    misspelt = lesson(course, teams=teams, made=made | {"drop": 'team == "Kichen"'})
    assert "no row has 'Kichen'" in misspelt.check().err


@pytest.mark.parametrize(("comma", "value"), [("thousands", "8450"), ("decimal", "8.450")])
def test_the_lesson_can_say_what_a_comma_means(course, comma, value):
    assert shown(course, {"columns": "n", "rows": ["8,450"], "comma": comma}) == f"n {value}"


def test_a_point_that_may_mark_thousands_is_not_guessed_at(course):
    data = {"columns": "n", "rows": ["880", "1.020"]}
    assert "the point in '1.020' could mark" in lesson(course, made=data).check().err
    assert shown(course, data | {"comma": "decimal"}) == "n 880 1020"


def test_a_cells_format_keeps_its_zeros_and_its_currency_but_never_rounds(course):
    codes, content = ["0.00", '"$"#,##0', "[$£-809]#,##0.00", "[$-409]0"], io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        for column, code in enumerate(codes):
            sheet.write(0, column, "abcd"[column])
            sheet.write_column(1, column, [2, 1.5], book.add_format({"num_format": code}))
    course.write("lessons/one/a.xlsx", content.getvalue())
    table = shown(course, {"file": "a.xlsx", "columns": list("abcd")})
    assert table == "a b c d 2.00 $2.00 £2.00 2 1.50 $1.50 £1.50 1.5"


def test_blank_cells_are_in_the_key_and_in_no_student_file(course):
    table = {"data": "paid", "blank": "pay", "given": 1, "total": ["hours", "pay"]}
    lesson(course, {"question": "Fill it in.", "kind": "table", "content": [{"table": table}]})
    course.built("--only", "pages,worksheet.pdf,worksheet.docx,answers.pdf")
    key, student = course.text("answers.pdf", "staff"), everything_in(course.out / "student/one")
    assert "$3,600" in key
    assert re.search(r"Total .*102 .*\$5,255", key)
    assert b"$855" in student
    assert not re.search(rb"\$3,600|\$5,255|\b(3600|5255)\.0\b", student)


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        percent = book.add_format({"num_format": "0%"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 1, row[:2])
                sheet.write_row(number, 3, row[2:], percent)
    return content.getvalue()


def test_a_workbook_gives_the_same_table_as_its_csv(course):
    rows = [["Results"], [], ["Seed", "Mass (g)", "Grew"], ["Pea", 1.5, 0.45], ["Oat", 0.1, 0.07]]
    course.write("lessons/one/a.xlsx", workbook(Notes=[["Monday"]], Results=rows))
    course.write("lessons/one/a.csv", "seed;MASS (g);grew\r\nPea;1,5;45%\r\nOat;0,1;7%\r\n")
    for file in ("a.xlsx", "a.csv"):
        table = shown(course, {"file": file, "columns": ["Seed", "Mass", "Grew"]})
        assert table == "Seed Mass (g) Grew (%) Pea 1.5 45 Oat 0.1 7"


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"A": [["n"], [1], ["#DIV/0!"]]}, "a.xlsx[A]:3:2: error: under 'n'"),
        ({"A": [["n"], [1]], "B": [["n"], [2]]}, "Add a line 'sheet: A'"),
        (
            {"A": [["who", "n"], ["Al", 1], ["Total", 1]]},
            "a.xlsx[A]:3:1: error: 'Total' looks like",
        ),
        (
            {"A": [["n", "who"], [1, "Al"], [1, "Average"]]},
            "a.xlsx[A]:3:1: error: 'Average' looks like",
        ),
    ],
)
def test_a_doubtful_workbook_is_refused(course, sheets, message):
    course.write("lessons/one/a.xlsx", workbook(**sheets))
    assert message in lesson(course, made={"file": "a.xlsx", "columns": "n"}).check().err


def test_a_workbooks_own_decimals_are_never_read_as_thousands(course):
    course.write("lessons/one/a.xlsx", workbook(A=[["n"], [1.125]]))
    data = {"file": "a.xlsx", "columns": "n"}
    assert shown(course, data) == "n 1.125"
    assert "have no decimal comma" in lesson(course, made=data | {"comma": "decimal"}).check().err


def test_outcomes_are_every_combination_and_trials_are_fair(course):
    dice = {"outcomes": {"a": [1, 2, 3, 4, 5, 6], "b": [1, 2, 3, 4, 5, 6]}}
    text = "P {{ fraction(proportion(all.a + all.b == 7)) }} R {{ count(many.a + many.b == 7) }} ."
    lesson(course, text, all=dice, many=dice | {"trials": 3600}).built("--only", "pages")
    sevens = int(re.search(r"P 1/6 R (\d+) ", course.text("index.html"))[1])
    assert abs(sevens - 600) < 4 * (3600 * 5 / 36) ** 0.5


def test_each_fault_is_reported_at_its_line(course):
    course.assert_marked_errors("""
        title: T
        data:
          pay: {columns: [role, pay], rows: [[Cook, 1], [Chef, 2]]}
          rates: {columns: [role, rate], rows: [[Cook, 1]]}
          mixed: {columns: [m], units: {m: kg}, rows: [1 kg, 900 g]}  # error: is not in kg
          cased: {columns: [role], rows: [Cook, cook]}  # error: differ only in their capitals
          a: {from: pay, keep: pay > 5}  # error: leaves no rows
          b: {from: pay, keep: role == "Cock"}  # error: no row has 'Cock' ... Cook
          c: {from: pay, lookup: rates}  # error: has no row for 'Chef'
          d: {from: pay, add: {x: pya * 2}}  # error: unknown name 'pya' ... pay
          e: {from: pay, group: role, summary: {x: pay}}  # error: gives a column
          f: {from: pay, rows: [1]}  # error: needs one source
        values:
          x: y + 1  # error: round in a circle
          y: x + 1
          z: sd(pay.pay)  # error: population_sd
        claims:
          - {says: Low., check: median(pay.pay) == 1}  # error: false claim ... is 1.5
        stages: [{title: S}]
    """)
