import pytest

from courses import Page, text_of

AWKWARD = [
    "</script><script>alert(1)</script><b>",
    '"><img src=x onerror=alert(1)> &amp;',
    "{% raw %} {# note #} {% if x %}",
    '#panic("x") #set page(fill: red) @ref <label> // gone',
]


@pytest.mark.parametrize("text", AWKWARD)
def test_in_every_output(course, text):
    data_text = text + " {{ 7*7 }} $x$ **b**"
    rows = [[data_text, 1, 2], ["b", 3, 4]]
    course.write("course.yaml", f"title: >\n  {text}\n").content(
        f"Prose {text}",
        {"question": f"Question {text}", "answer": f"Key {text}"},
        {"stepper": {"run": "r", "title": text}},
        title=f"Title {text}",
        words={"centre": text},
        data={
            "d": {
                "columns": ["n", "x", "y"],
                "names": "n",
                "labels": {"x": data_text},
                "rows": rows,
            }
        },
        runs={"r": {"algorithm": "kmeans", "data": "d", "k": 2}},
    ).built()
    for name, expected in {
        "index.html": ["Title", "Prose", "Question", "Key"],
        "student.html": ["Title", "Prose", "Question"],
        "worksheet.pdf": ["Title", "Prose", "Question"],
        "answers.pdf": ["Title", "Question", "Key"],
        "teacher-guide.pdf": ["Title"],
    }.items():
        found = course.text(name, "staff").replace(" ", "")
        assert all(f"{word}{text}".replace(" ", "") in found for word in expected), name
        assert name == "teacher-guide.pdf" or data_text.replace(" ", "") in found, name
    for page in course.out.rglob("*.html"):
        assert text in text_of(page)
        for tag, attributes in Page(page).tags:
            assert tag not in ("b", "img")
            assert tag != "label" or attributes or page.parent.parent == course.out
            assert (
                tag != "script" or "src" in attributes or attributes["type"] == "application/json"
            )


def test_in_maths(course):
    course.content(r"$\text{<script>x</script>}$ and $\text{#(20+22)}$").built()
    for name in ("index.html", "worksheet.pdf"):
        assert "<script>x</script>" in course.text(name)
        assert "#(20+22)" in course.text(name)
