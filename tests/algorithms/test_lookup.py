import json
import sqlite3

from hypothesis import given
from hypothesis import strategies as st

from courses import lessonpress
from lessonpress.algorithms.lookup import ALGORITHM
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data

KEYS = st.text("abc", min_size=1, max_size=2)
DATA = {
    "orders": {"columns": ["who", "code", "kg"], "text": ["who", "code"], "file": "orders.csv"},
    "areas": {
        "columns": ["code", "area", "fee"],
        "text": ["code", "area"],
        "rows": [["N 1", "North", 5], ["S2", "Old Town", 7.5]],
    },
}
RUNS = {"rich": {"algorithm": "lookup", "data": "orders", "table": "areas"}}
ORDERS = "Who;Code;kg\nAna;s2;1,5\nBo;n  1;2\nCy;W9;3\nDi;S2;4\n"


def words(**columns):
    size = len(next(iter(columns.values())))
    return Data([], [], [[]] * size, text=columns, headings={name: name for name in columns})


@given(st.lists(KEYS, min_size=1), st.dictionaries(KEYS, KEYS, min_size=1))
def test_it_agrees_with_a_left_join_in_sqlite(keys, lookup):
    database = sqlite3.connect(":memory:")
    database.executescript("create table data(k); create table lookup(k, v)")
    database.executemany("insert into data values (?)", [[key] for key in keys])
    database.executemany("insert into lookup values (?, ?)", lookup.items())
    query = "select ifnull(v, 'not found') from data left join lookup using (k) order by data.rowid"
    run = execute(ALGORITHM, words(k=keys), {"table": words(k=[*lookup], v=[*lookup.values()])}, {})
    assert [(row["v"],) for row in ALGORITHM.facts(run)["rows"]] == database.execute(
        query
    ).fetchall()


def test_it_is_a_run_like_any_other(course):
    claims = [{"says": "S", "check": 'rich.counts.area["Old Town"] == 2 and rich.unmatched == [3]'}]
    content = [
        {"table": {"run": "rich", "blank": True}},
        {"stepper": "rich"},
        {"question": "Cost?", "kind": "number", "answer": "{{ rich.row(1).fee * rich.row(1).kg }}"},
    ]
    course.write("lessons/one/orders.csv", ORDERS).content(
        *content, data=DATA, runs=RUNS, claims=claims
    )
    key = course.built().text("answers.pdf", "staff")
    assert "Ana s2 1.5 Old Town 7.5 Bo n 1 2 North 5 Cy W9 3 not found not found" in key
    assert "Answer 11.25" in key
    assert "7.5 Copied the lookup table down in order" in key
    result = json.loads(lessonpress("run", course.root, "one", "rich", "--json").out)
    assert result["counts"]["area"] == {"North": 1, "Old Town": 2}


def test_an_edit_to_the_lookup_table_reaches_the_result(course):
    course.write("lessons/one/orders.csv", ORDERS)
    for area in ("North", "Uplands"):
        data = DATA | {"areas": DATA["areas"] | {"rows": [["N 1", area, 5]]}}
        course.content("In {{ rich.row(2).area }}", data=data, runs=RUNS).built("--only", "pages")
        assert f"In {area}" in course.text("index.html")


def test_faulty_lookups_are_refused_at_their_lines(course):
    course.assert_marked_errors("""
        title: T
        data:
          a: {columns: [k, n], text: k, rows: [[x, 1]]}
          twice: {columns: [k, v], text: [k, v], rows: [[x, p], [X, q]]}
          other: {columns: [j, v], text: [j, v], rows: [[x, p]]}
        runs:
          one: {algorithm: lookup, data: a, table: twice}  # error: 2 rows for 'x'
          two: {algorithm: lookup, data: a, table: other}  # error: both tables have
          three: {algorithm: lookup, data: a, table: nowhere}  # error: name of a data set
          four: {algorithm: kmeans, data: other, k: 1}  # error: a column of numbers
          fine: {algorithm: lookup, data: twice, table: a}
        stages:
          - title: S
            content:
              - figure: fine  # error: run 'fine' has no picture
              - figure: {data: other}  # error: no numbers to plot
    """)
