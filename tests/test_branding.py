"""A school's name, logo and colour, its own templates, and its own words."""

import json
import re
import tomllib
import zipfile

import pdfplumber
import pytest

from courses import Page, example_in_docs, lessonpress, office_text, text_of


def contrast_with_white(rgb):
    """As WCAG defines it."""
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
    return 1.05 / (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05)


def test_name_logo_colour_and_footer_reach_every_format(everything_site):
    page = everything_site / "student/blocks/index.html"
    accent = re.search(r"--accent: #(\w{6})", page.read_text("utf-8"))[1]
    rgb = [each / 255 for each in bytes.fromhex(accent)]
    assert rgb[0] > rgb[1] > rgb[2] == 0, "it is still gold"
    assert contrast_with_white(rgb) >= 4.5
    files = [*everything_site.glob("*/index.html"), *everything_site.glob("*/blocks/*.*")]
    files = [path for path in files if path.suffix != ".js"]  # The text for search.
    assert {path.suffix for path in files} == {".html", ".pdf", ".docx", ".pptx", ".zip"}
    for path in (each for each in files if each.suffix != ".zip"):
        assert "Ngā Puna High & <Co>" in text_of(path), path
        assert "Please hand this back." in text_of(path), path
        if path.suffix == ".pdf":
            with pdfplumber.open(path) as pdf:
                assert pdf.pages[0].images, path
                colours = {each["non_stroking_color"] for each in pdf.pages[0].chars}
            assert pytest.approx(rgb, abs=0.01) in map(list, colours), path
        elif path.suffix == ".html":
            (logo,) = (a for _, a in Page(path).tags if a.get("class") == "logo")
            assert (path.parent / logo["src"]).is_file()
        else:
            with zipfile.ZipFile(path) as archive:
                xml = b"".join(map(archive.read, archive.namelist()))
            assert accent.upper().encode() in xml.upper(), path
            assert b"Logo of Ng" in xml, path


def test_faulty_branding_is_reported_at_its_line(course):
    school = "school:\n  colour: maroon\n  logo: crest.png\naddress: example.org\n"
    course.content("Text").write("course.yaml", f"title: C\n{school}")
    assert [line for line, _ in course.check().errors] == [3, 4, 5]
    course.write("course.yaml", "title: C\nschool:\n  colour: #7a1f3d\n")
    ((line, text),) = course.check().errors
    assert (line, "quot" in text) == (3, True)


def test_one_template_can_be_extended_and_a_build_notices_it_come_and_go(course):
    course.write(
        "course.yaml",
        "title: C\n" + example_in_docs("branding", "yml").replace("  logo: logo.png\n", ""),
    )
    course.content("Text").built("--only", "pages")
    course.write("theme/templates/base.html", example_in_docs("branding", "html"))
    course.write("theme/styles/0-ours.css", "h1 {\n  color: rebeccapurple;\n}")
    page = course.built("--only", "pages").out / "student/one/index.html"
    assert "library desk. Digital Technologies faculty" in text_of(page)
    assert page.read_text("utf-8").partition("</style>")[0].strip().endswith("rebeccapurple;}")
    (course.root / "theme/templates/base.html").unlink()
    assert "library" not in course.built("--only", "pages").text("index.html")


def test_the_theme_command_copies_one_file_whose_edits_reach_the_pdf(course):
    course.content("Text").built("--only", "worksheet.pdf")
    assert lessonpress("theme", course.root, "pdf/page.typ").status == 0
    own = course.root / "theme/pdf/page.typ"
    own.write_text(own.read_text("utf-8").replace("[#label #box", "[Your #label #box"), "utf-8")
    assert lessonpress("theme", course.root, "pdf/page.typ").status == 2
    assert "Your Name" in course.built("--only", "worksheet.pdf").text("worksheet.pdf")


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("templates/base.html", "<p>\n{% if %}", 2, "this template fails"),
        ("templates/school.html", "\n\n{{ document.titel }}", 3, "titel"),
        ("templates/lesson.html", '{% extends "base.html" %}\n{% block foter %}', 2, "'footer'"),
        ("templates/bsae.html", "", 1, "Did you mean 'templates/base.html'?"),
        ("styles/crest.png", "", 1, "holds only"),
        ("pdf/tables.typ", "\n#let = 1", 2, "cannot be set"),
        ("words.toml", '[sheet]\nname = "Nom\n', 2, "not TOML"),
        ("words.toml", '[page]\nskip = "a"\n[sheet]\nnmae = "Nom"', 4, "Did you mean 'name'?"),
        ("words.toml", '[question]\nmarks = "{count.__class__} pts"', 2, "Use {count}"),
        ("words.toml", '[sheet]\nname = "名"', 2, "no font can print"),
    ],
)
def test_a_fault_in_a_theme_is_reported_in_its_own_file(course, name, content, line, words):
    outcome = course.content("Text").write(f"theme/{name}", content).check()
    assert f"theme/{name}:{line}:" in outcome.err.replace("\\", "/")
    assert (outcome.status, words in outcome.err) == (1, True), outcome.err


def test_a_replaced_words_file_leaves_no_english_in_any_format(course):
    lessonpress("theme", course.content("Text").root, "words.toml")
    own = course.root / "theme/words.toml"

    def greek(text):
        pieces = re.split(r"(\{.*?\})", text)
        return "".join(p if p[:1] == "{" else re.sub("[A-Za-z]", "λ", p) for p in pieces)

    lines = []
    for name, section in tomllib.loads(own.read_text("utf-8")).items():
        pairs = ((key, greek(text or key)) for key, text in section.items())
        lines += [f"[{name}]", *(" = ".join(map(json.dumps, pair)) for pair in pairs)]
    own.write_text("\n".join(lines), "utf-8")
    question = {"question": "Ω", "kind": "point", "answer": "{{ plain.centres.A }}", "marks": 2}
    items = [{"stepper": "plain"}, {"worked_example": "plain"}, {"table": "plain"}, question]
    stages = [{"title": "Ω", "minutes": 5, "content": [*items, "{{ plain.members.A }}"]}]
    course.write("course.yaml", "title: Ω").content(title="Ω", objectives=["Ω"], stages=stages)
    for path in course.built().out.glob("staff/one/*.*"):
        if path.suffix not in (".zip", ".js"):
            is_deck = path.suffix == ".pptx"  # Its layouts' prompts are never shown to a class.
            text = office_text(path, "ppt/(slides|notesSlides)/") if is_deck else text_of(path)
            shown = re.sub(r"\S+\.(pdf|pptx)|\b\w{3}-\w{3}\b", "", text)
            assert not re.findall("[a-z]{3,}", shown), path
