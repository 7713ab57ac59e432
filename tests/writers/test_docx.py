import io
import zipfile
from dataclasses import replace

import docx
import pytest
from docx.oxml.ns import qn
from PIL import Image as Pillow

from lessonpress import theme
from lessonpress.cache import Cache
from lessonpress.document.blocks import (
    AnswerSpace,
    BulletList,
    Callout,
    Code,
    Document,
    Figure,
    Formula,
    Image,
    Imprint,
    Interactive,
    Paragraph,
    Question,
    Section,
    Span,
    Table,
    line,
)
from lessonpress.document.maths import read_maths
from lessonpress.kernel.axes import axes_around
from lessonpress.kernel.scene import Scene
from lessonpress.writers.docx import word_file

IMPRINT = Imprint("Machines", "By the authors.", "en-AU", "A4")
SHEET = Document(IMPRINT, "Reefs", "Worksheet", [], staff=False)
GRID = Scene(*axes_around(["x", "y"], [(0, 0), (5, 5)]), "A blank grid")


def words(text, role="body"):
    return Paragraph(line(text), role)


def table(*rows):
    header, *body = ([line(cell) for cell in row] for row in rows)
    return Table(header, body)


def image(description, size=(40, 20), kind="png"):
    content = io.BytesIO()
    Pillow.new("RGB", size).save(content, kind)
    return Image(content.getvalue(), kind, *size, description, description, 50)


EVERYTHING = [
    Section(line("Read"), [words("Lead", "lead"), words("Small", "small")], aside="5 minutes"),
    words("1 + 1", "working"),
    BulletList([[words("One"), BulletList([[Code("x")]])]], 1),
    table("ab", "12"),
    table("ab", ["1", ""]),
    Figure(GRID, line("Grid"), table("xy", "12")),
    Figure(image("An island")),
    Formula(read_maths(r"\sqrt{x}")),
    Paragraph([Span("a", bold=True, italic=True), Span("b", True, code=True, link="https://a.b")]),
    *(Callout(role, [table("a", "1")], "Title") for role in ("note", "example", "ask", "quote")),
    Callout("prompt", []),
    Callout("answer", [words("Two")]),
    Question(
        "1.",
        [words("Why?"), words("Say."), AnswerSpace([line("A")], [], 2, "Answer")],
        "2 marks",
        [Question("(a)", [words("How?"), words("Say."), AnswerSpace([line("A")], [0], 1)])],
    ),
    Interactive("stepper", [table("ab", "12")]),
]


@pytest.fixture
def saved(tmp_path):
    cache = Cache(tmp_path / "lesson.yaml")
    return lambda *blocks, **fields: word_file(replace(SHEET, blocks=blocks, **fields), cache)


@pytest.fixture
def opened(saved):
    return lambda *blocks, **fields: docx.Document(io.BytesIO(saved(*blocks, **fields)))


def body(file):
    """The paragraphs after the title."""
    return file.paragraphs[2:]


def inherited(paragraph, name):
    source, style = paragraph, paragraph.style
    while (value := getattr(source.paragraph_format, name)) is None and style is not None:
        source, style = style, style.base_style
    return value


def kept(paragraphs):
    return [bool(inherited(each, "keep_with_next")) for each in paragraphs]


def names(elements):
    return [each.tag.split("}")[1] for each in elements]


def test_the_look_is_in_styles_that_exist(opened):
    file = opened(*EVERYTHING, name_line=True)
    defined = {style.style_id for style in file.styles}
    used = file.element.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")
    related = file.styles.element.xpath("//w:basedOn/@w:val | //w:next/@w:val")
    assert {*used, *related} <= defined
    assert {"Title", "Question", "QuestionPart", "WritingLine", "Option", "Callout"} <= set(used)
    assert not file.element.xpath("//w:p[not(w:pPr/w:pStyle)]")
    assert set(names(file.element.xpath("//w:pPr/*"))) <= {"pStyle", "keepNext", "numPr", "ind"}
    assert set(names(file.element.xpath("//w:rPr/*"))) == {"rStyle", "b"}


def test_the_structure_is_what_word_insists_on(opened):
    file = opened(*EVERYTHING, qr=image("QR"))
    order = ["pStyle", "keepNext", "keepLines", "numPr", "pBdr", "shd", "tabs", "spacing", "ind"]
    for formats in file.element.xpath("//w:pPr") + file.styles.element.xpath("w:style/w:pPr"):
        found = names(formats)
        assert found == sorted(set(found), key=[*order, "jc", "outlineLvl"].index)
    assert not file.element.xpath("//w:tc[not(*[last()][self::w:p])]")
    assert not file.element.xpath("//w:tbl[not(following-sibling::*[1][self::w:p])]")
    pictures = file.element.xpath("//wp:docPr/@id")
    assert len(set(pictures)) == len(pictures) == 3


def test_headings_follow_their_depth_and_stay_with_their_text(opened):
    blocks = [words("Text")]
    for _ in range(7):
        blocks = [Section(line("Heading"), blocks)]
    *headings, _ = body(opened(*blocks))
    assert [each.style.name for each in headings] == [f"Heading {n}" for n in (*range(1, 7), 6)]
    assert all(kept(headings))


def test_each_list_starts_from_its_own_number(opened):
    inner = BulletList([[words("Inner")]])
    file = opened(BulletList([[words("A"), inner], [words("B")]], 4), BulletList([[words("C")]], 0))
    numbering = file.part.numbering_part.element

    def numbered(paragraph):
        level, number = paragraph._p.xpath("w:pPr/w:numPr/*/@w:val")
        [shared] = numbering.xpath(f"w:num[@w:numId={number}]/w:abstractNumId/@w:val")
        found = f"w:abstractNum[@w:abstractNumId={shared}]/w:lvl[@w:ilvl={level}]"
        return shared, level, *numbering.xpath(f"{found}/*[position() < 3]/@w:val")

    a, inner, b, c = map(numbered, body(file))
    assert a == b
    assert a[0] != c[0]
    assert (a[1:], c[1:]) == (("0", "4", "decimal"), ("0", "0", "decimal"))
    assert inner[1:] == ("1", "1", "bullet")


def test_a_question_stays_with_its_space_and_not_with_the_next(opened):
    part = Question("(a)", [words("How?"), AnswerSpace(lines=2)])
    first = Question("3.", [words("Why?"), words("Think.")], "2 marks", [part])
    found = body(opened(first, Question("7.", [words("Discuss.")]), words("End")))
    assert found[0].text.split() == ["3.", "Why?", "[2", "marks]"]
    assert kept(found) == [True, True, True, True, False, False, False]
    assert inherited(found[3], "line_spacing").mm == pytest.approx(8, abs=0.2)
    assert inherited(found[3], "left_indent") == inherited(found[2], "left_indent")


def test_a_question_stays_with_its_table(opened):
    file = opened(Question("1.", [words("Fill in."), words("All."), table("ab", "12", "34")]))
    assert kept(body(file)[:2]) == [True, True]
    assert kept(row.cells[0].paragraphs[0] for row in file.tables[0].rows) == [True, True, False]


def test_options_have_boxes_and_short_ones_share_a_line(opened):
    short = AnswerSpace([line("A"), line("B")], [1], slot="Answer")
    long = AnswerSpace([line("x" * 40), line("y" * 40)])
    assert [each.text.split() for each in body(opened(short, long))] == [
        ["☐", "A", "☒", "B"],
        ["Answer"],
        ["☐", "x" * 40],
        ["☐", "y" * 40],
    ]


def test_a_long_table_repeats_its_header_and_breaks_between_rows(opened):
    long = table("ab", *([str(n), "x"] for n in range(1000)))
    [found] = opened(Question("1.", [words("Read."), long, AnswerSpace(lines=1)])).tables
    assert found._tbl.xpath("w:tr[w:trPr/w:tblHeader]") == found._tbl.tr_lst[:1]
    assert len(found._tbl.xpath("w:tr/w:trPr/w:cantSplit")) == 1001
    assert not found._tbl.xpath(".//w:keepNext")


def test_a_row_taller_than_a_page_may_split(opened):
    [found] = opened(table("ab", ["1", "word " * 2000])).tables
    assert not found._tbl.xpath("w:tr[2]//w:cantSplit")


def test_empty_cells_get_the_room(opened):
    [found] = opened(table(["Site", "Group"], ["1", ""])).tables
    site, group = found.rows[1].cells
    assert site.width.mm < 20 < 150 < group.width.mm
    assert inherited(group.paragraphs[0], "line_spacing").mm > 8


@pytest.mark.parametrize("columns", [1, 3, 16, 17, 70])
@pytest.mark.parametrize("text", ["1", "a few words " * 20, "x" * 200])
def test_tables_fit_the_page_and_lose_no_column(opened, columns, text):
    header = [f"c{n}" for n in range(columns)]
    found = opened(table(header, [text] * columns)).tables
    assert all(sum(column.width for column in each.columns) <= 174.1 * 36000 for each in found)
    assert {each.cell(0, 0).text for each in found} == {"c0"}
    assert [cell.text for each in found for cell in each.rows[0].cells[1:]] == header[1:]


def test_figures_are_described_and_bring_their_tables(opened):
    figure = Figure(GRID, line("Sites"), table(["Depth", "Cover"], "12"))
    file = opened(figure, Figure(image("A mast", (10, 400), "jpeg")), Figure(image("An island")))
    assert file.element.xpath("//wp:docPr/@descr") == ["A blank grid", "A mast", "An island"]
    _, mast, island = file.inline_shapes
    assert (round(mast.height.mm), round(island.width.mm)) == (150, 87)
    assert (body(file)[0].text, body(file)[0].style.name) == ("Sites", "Caption")
    assert "Depth" in file.element.xml
    assert "Depth" not in opened(replace(figure, print_table=False)).element.xml


def test_an_interactive_prints_only_its_paper_form(opened):
    block = Interactive("response", [words("Paper")], [words("Screen")], data={"answer": "Key"})
    assert [each.text for each in body(opened(block))] == ["Paper"]


def test_equations_are_inline_or_displayed(opened):
    half = read_maths(r"\frac{1}{2}")
    inline, displayed = body(opened(Paragraph([Span("Add "), half]), Formula(half)))
    assert inline._p.xpath("m:oMath/m:f")
    assert displayed._p.xpath("m:oMathPara/m:oMath/m:f")


@pytest.mark.parametrize(
    ("latex", "shape"),
    [
        ("(x-a)^2", "m:sSup/m:e[m:r[1]/m:t='('][m:r[5]/m:t=')']"),
        ("|x|", "m:d/m:dPr/m:begChr[@m:val='|']"),
        ("P(A|B)", "m:r[4][m:rPr/m:nor][m:t='|']"),
        (r"\sqrt{2}", "m:rad[m:radPr/m:degHide][m:deg]"),
        (r"\bar{x}", "m:acc/m:e/m:r[m:t='x']"),
        (r"\overline{AB}", "m:bar/m:barPr/m:pos[@m:val='top']"),
        (r"\sum_i x", "m:nary/m:naryPr[m:supHide][not(m:subHide)]"),
        ("=7", "m:r[2][m:t='=']"),
        ("\\text{a<b\x01}", "m:r[m:t='a<b']"),
    ],
)
def test_equations_have_words_own_shapes(opened, latex, shape):
    assert opened(Formula(read_maths(latex))).element.xpath(f"//m:oMath/{shape}")


def test_only_links_with_a_scheme_are_kept(opened):
    links = ["https://example.org/a b?c=1&d=2", "../other/index.html", "#at:end"]
    [found] = body(opened(Paragraph([Span("here", link=each) for each in links])))
    assert found.text == "here" * 3
    assert [each.url for each in found.hyperlinks] == ["https://example.org/a%20b?c=1&d=2"]


def test_text_stays_text(opened):
    text = ' <w:p/> &amp; { PAGE } "x" ]]>\tnext\nline '
    typed = f"{text}\x00\x0b\x13\ud800\uffff"
    imprint = replace(IMPRINT, footer=typed, school=typed * 20)
    captioned = replace(table([typed], [typed]), caption=line(typed))
    blocks = words(typed), Code(typed), captioned, Figure(replace(image("x"), description=typed))
    file = opened(*blocks, title=typed, imprint=imprint)
    assert [each.text for each in file.paragraphs[2:6]] == [text] * 4
    assert file.tables[0].cell(1, 0).text == file.core_properties.title == text
    assert file.element.xpath("//wp:docPr/@descr") == [text]
    assert not file.element.xpath("//w:fldChar | //w:fldSimple")


@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("Letter", (216, 279))])
def test_the_page_is_as_in_the_pdf(opened, paper, size):
    [page] = opened(imprint=replace(IMPRINT, paper=paper)).sections
    assert (round(page.page_width.mm), round(page.page_height.mm)) == size
    margins = page.top_margin, page.right_margin, page.bottom_margin, page.left_margin
    assert [round(each.mm) for each in margins] == [16, 18, 20, 18]


def test_the_sheet_says_whose_it_is(opened):
    imprint = replace(IMPRINT, school="Bay High", footer="Term 2", logo=image("Crest"))
    qr = image("Scan me", (30, 30))
    file = opened(imprint=imprint, qr=qr, name_line=True, facts=["Year 9"], stamp="A1B-2C3")
    assert file.paragraphs[0].text.split() == ["Name", "Class", "Date"]
    assert file.tables[0].cell(0, 1).text == "Bay High\nWorksheet · Year 9\nReefs"
    assert file.element.xpath("//wp:docPr/@descr") == ["Crest", "Scan me"]
    assert round(file.inline_shapes[1].width.mm) == 20
    numbered, notes = file.sections[0].footer.paragraphs
    assert numbered.text == "Reefs · Worksheet\tVersion A1B-2C3 · Page 1 of 1"
    assert numbered._p.xpath(".//w:instrText/text()") == ["PAGE", "NUMPAGES"]
    assert notes.text == "Term 2 · By the authors."
    assert file.core_properties.author == "Bay High"
    assert "Name" not in [word for each in opened().paragraphs for word in each.text.split()]


def test_the_file_is_modern_and_holds_nothing_from_a_template(saved, opened):
    file = opened()
    core = file.core_properties
    assert (core.title, core.subject, core.author) == ("Reefs", "Worksheet", "Machines")
    assert (core.created, core.modified, core.last_modified_by) == (None, None, "")
    assert file.styles.element.xpath("w:docDefaults//w:lang/@w:val") == ["en-AU"]
    [mode] = file.settings.element.iter(qn("w:compatSetting"))
    assert (mode.get(qn("w:name")), mode.get(qn("w:val"))) == ("compatibilityMode", "15")
    with zipfile.ZipFile(io.BytesIO(saved())) as archive:
        assert not any("thumbnail" in name for name in archive.namelist())
        assert not any(b"python-docx" in archive.read(name) for name in archive.namelist())
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}


def test_a_course_changes_the_accent(opened):
    usual = theme.current()
    tokens = usual.tokens | {"colours": usual.tokens["colours"] | {"accent": "#aa1100"}}
    with theme.using(replace(usual, tokens=tokens)):
        assert str(opened().styles["Heading 1"].font.color.rgb) == "AA1100"
    assert str(opened().styles["Heading 1"].font.color.rgb) != "AA1100"


def test_the_same_document_gives_the_same_bytes(saved):
    assert saved(*EVERYTHING) == saved(*EVERYTHING)
