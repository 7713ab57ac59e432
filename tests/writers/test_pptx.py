import io
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from dataclasses import replace
from itertools import combinations, count

import pdfplumber
import PIL.Image
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from pptx import Presentation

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
from lessonpress.kernel.axes import axes_over
from lessonpress.kernel.scene import LegendEntry, Scene
from lessonpress.resources import PACKAGE
from lessonpress.writers.pptx import slide_file

IMPRINT = Imprint("How machines learn", "By the authors.", "en-AU", "A4")
POINT = 12700
BODY_BOTTOM = 499


def image(width=400, height=300, description="A reef"):
    saved = io.BytesIO()
    PIL.Image.new("RGB", (width, height), "teal").save(saved, "png")
    return Image(saved.getvalue(), "png", width, height, "digest", description, 60)


def para(text):
    return Paragraph(line(text))


def table(header, rows, caption=""):
    return Table([*map(line, header)], [[*map(line, row)] for row in rows], line(caption))


def words(name, how_many):
    return " ".join(f"{name}{number}" for number in range(how_many))


def slide(*blocks, title="Title", aside=""):
    return Section(line(title), blocks, aside=aside)


def saved(*sections, imprint=IMPRINT, title="Reefs"):
    document = Document(imprint, title, "Slides", sections, True, ["Year 9"], "ABC-123")
    return slide_file(document, Cache(PACKAGE / "no lesson"))


def opened(*sections, **more):
    return Presentation(io.BytesIO(saved(*sections, **more)))


def slides(*sections, **more):
    return [*opened(*sections, **more).slides][1:]


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def found(holder, path):
    root = etree.fromstring(holder if isinstance(holder, bytes) else holder.part.blob)
    prefixes = {key: uri for each in root.iter() for key, uri in each.nsmap.items() if key}
    return root.xpath(path, namespaces=prefixes)


def text_on(shown):
    """As a program without equations shows it."""
    paragraphs = found(shown, "//a:p[not(ancestor::*[local-name() = 'Choice'])]")
    pieces = (
        "".join(each.text or "\n" for each in paragraph.iter("{*}t", "{*}br"))
        for paragraph in paragraphs
    )
    return "\n".join(pieces)


def tables_on(shown):
    grids = (shape.table for shape in shown.shapes if shape.has_table)
    return [[[cell.text for cell in row.cells] for row in grid.rows] for grid in grids]


def picture_on(shown):
    return next(shape for shape in shown.shapes if shape.name == "Picture")


def test_two_pictures_without_captions_share_a_slide_side_by_side():
    (shown,) = slides(slide(para("Hello"), Figure(image()), Figure(image(description="A curve"))))
    left, right = (shape for shape in shown.shapes if shape.name == "Picture")
    assert left.left + left.width <= right.left + 1
    assert right.top + right.height <= BODY_BOTTOM * POINT
    assert "Hello" in text_on(shown)


def test_the_layouts_are_its_own_and_text_inherits_from_them():
    deck = opened(slide(para("Hello"), aside="Starter"), slide(title="Talk"))
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert [layout.name for layout in deck.slide_layouts] == [
        "Title slide",
        "Title and content",
        "Content with picture",
        "Content with wide picture",
        "Picture with caption",
        "Title only",
    ]
    _, content, bare = deck.slides
    assert {shape.name: shape.text for shape in content.placeholders} == {
        "Title": "Title",
        "Stage": "Starter",
        "Content": "Hello",
        "Footer": "How machines learn · Version ABC-123",
        "Slide number": "2",
    }
    assert not found(content, "//@sz | //a:xfrm | //a:latin | //a:srgbClr")
    assert found(content, "//a:fld/@type") == ["slidenum"]
    assert bare.slide_layout.name == "Title only"


def test_the_imprint_is_shown_and_fills_the_properties():
    imprint = replace(IMPRINT, school="Bay High", footer="Term 2", logo=image(description="Crest"))
    deck = opened(slide(para("Hello")), imprint=imprint)
    cover, content = deck.slides
    for text in ("Reefs", "Year 9", "Bay High", "Term 2", "By the authors.", "ABC-123"):
        assert text in text_on(cover)
    assert "Bay High · Term 2" in text_on(content)
    for holder in (deck.slide_master, cover.slide_layout):
        assert found(holder, "//p:pic//@descr") == ["Crest"]
    about = deck.core_properties
    assert (about.title, about.author, about.language) == ("Reefs", "Bay High", "en-AU")
    assert (about.created, about.modified, about.last_modified_by) == (None, None, "")


def test_the_theme_in_force_gives_the_colours():
    usual = theme.default_theme()
    tokens = usual.tokens | {"colours": usual.tokens["colours"] | {"accent": "#7a1f5c"}}
    with theme.using(replace(usual, tokens=tokens)):
        part = parts(saved())["ppt/theme/theme1.xml"]
    assert found(part, "//a:accent1/a:srgbClr/@val") == ["7A1F5C"]


def test_notes_are_off_the_slide_and_repeat_when_it_continues():
    mistakes = table(["If you see", "Why"], [["7", "They added."]])
    notes = Callout("notes", [BulletList([[para("Secret")]], 1), mistakes, Figure(image())])
    first, second = slides(slide(para(words("w", 260)), notes))
    assert second.shapes.title.text == "Title (continued)"
    for each in (first, second):
        assert "Secret" not in text_on(each)
        told = each.notes_slide.notes_text_frame.text
        assert told == "1. Secret\nIf you see: 7 | Why: They added.\nA reef"


def test_lists_have_real_bullets_and_keep_counting_on_the_next_slide():
    items = [[para(f"Item {number}")] for number in range(3, 18)]
    items[0].append(BulletList([[para("Inner")]]))
    first, second = slides(slide(BulletList(items, 3)))
    assert set(found(first, "//a:buAutoNum/@startAt")) == {"3"}
    assert found(first, "//a:pPr[a:buChar]/@lvl") == ["2"]
    number = re.search(r"Item (\d+)", text_on(second))[1]
    assert set(found(second, "//a:buAutoNum/@startAt")) == {number}


def test_the_right_option_is_marked_by_more_than_colour():
    [shown] = slides(slide(AnswerSpace([line("No"), line("Yes")], ticked=[1], lines=9)))
    assert found(shown, "//a:buChar/@char") == ["□", "✓"]
    assert found(shown, "//a:r[a:rPr/@b = 1]/a:t/text()") == ["Yes"]


def test_an_interactive_shows_its_paper_form_or_else_its_screen_form():
    both = Interactive("stepper", [para("Paper")], [para("Hidden")])
    [shown] = slides(slide(both, Interactive("reveal", [], [para("Screen")])))
    assert shown.placeholders[1].text == "Paper\nScreen"


def test_a_long_table_repeats_its_header():
    rows = [[f"Site {number}", str(number)] for number in range(40)]
    grids = [
        grid for each in slides(slide(table(["Site", "Depth"], rows))) for grid in tables_on(each)
    ]
    assert len(grids) > 1
    assert all(grid[0] == ["Site", "Depth"] and len(grid) > 3 for grid in grids)
    assert [row for grid in grids for row in grid[1:]] == rows


def test_a_wide_table_repeats_its_first_column():
    header = words("Column", 30).split()
    shown = slides(slide(table(header, [words("v", 30).split()])))
    grids = [grid for each in shown for grid in tables_on(each)]
    assert {grid[0][0] for grid in grids} == {"Column0"}
    assert [name for grid in grids for name in grid[0][1:]] == header[1:]
    assert min(int(size) for each in shown for size in found(each, "//a:tc//@sz")) >= 1600


@pytest.mark.parametrize("lines_before", range(5, 12))
def test_an_introducing_line_stays_with_its_table(lines_before):
    blocks = [*[para("Filler")] * lines_before, para("See:"), table("ab", ["12"] * 4, "Caption")]
    [shown] = [each for each in slides(slide(*blocks)) if "See:" in text_on(each)]
    assert [len(grid) for grid in tables_on(shown)] == [5]


def test_code_keeps_its_lines_and_indents():
    lines = [f"{'    ' * (number % 3)}step({number})" for number in range(50)]
    shown = slides(slide(Code("\n".join(lines))))
    assert len(shown) > 1
    assert "\n".join(each.placeholders[1].text for each in shown).split("\n") == lines


def test_the_steps_of_a_run_keep_their_picture_still():
    scene = Scene(*axes_over("xy", [(0, 10), (0, 10)]), "A map")
    legend = [LegendEntry("point", n, f"Group number {n}") for n in range(6)]
    shown = slides(
        slide(para("Start."), Figure(scene)),
        slide(para(words("w", 130)), Figure(replace(scene, legend=legend))),
    )
    assert len(shown) == 3
    assert len({(p.left, p.top, p.width) for p in map(picture_on, shown)}) == 1
    assert all(found(each, "//p:pic//@descr") == ["A map"] for each in shown)
    assert picture_on(shown[0]).image.content_type == "image/png"


@pytest.mark.parametrize(
    ("blocks", "layout"),
    [
        ([para("Look."), Figure(image())], "Content with picture"),
        ([para("Look."), Figure(image(900, 300))], "Content with wide picture"),
        ([Figure(image(), line("Caption"))], "Picture with caption"),
    ],
)
def test_a_picture_is_large_and_keeps_its_shape(blocks, layout):
    [shown] = slides(slide(*blocks))
    picture, source = picture_on(shown), blocks[-1].picture
    assert shown.slide_layout.name == layout
    assert picture.width > 450 * POINT
    assert picture.width / picture.height == pytest.approx(source.width / source.height)


def test_a_figures_table_is_seen_with_the_figure():
    figure = Figure(image(), table=table("ab", ["12"] * 9))
    first, second = slides(slide(para(words("w", 40)), figure))
    assert picture_on(first).left == picture_on(second).left
    assert len(tables_on(second)[0]) == 10


@pytest.mark.parametrize(
    ("latex", "spelt"),
    [
        (r"\frac{a+b}{2c}=-1", "(a + b)/(2c) = −1"),
        (r"\sqrt{x+1}", "√(x + 1)"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"\frac{1}{2}^2", "(1/2)2"),
        (r"\bar{x}", "x\u0304"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1, 2; 3, 4)"),
        (r"\begin{align*}a&=1\\b&=2\end{align*}", "a = 1\nb = 2"),
    ],
)
def test_maths_is_an_equation_with_a_readable_fallback(latex, spelt):
    [shown] = slides(slide(Formula(read_maths(latex))))
    assert len(found(shown, "//mc:Choice//a14:m/m:oMathPara/m:oMath")) == 1
    assert not found(shown, "//m:r[not(a:rPr)] | //m:rad[not(m:deg)]")
    assert f"\n{spelt}\n" in text_on(shown).replace("\xa0", " ")


def test_text_stays_text():
    text = '</a:t><b> &amp; "{{ 7*7 }}" {% if %} ]]>'
    link = Span("link", link='https://example.org/a b?c="d"&e')
    content = saved(
        slide(
            para(f"{text}\x00\x1b"), Paragraph([link]), Figure(image(description=text)), title=text
        ),
        title=text,
    )
    deck = Presentation(io.BytesIO(content))
    shown = deck.slides[1]
    first, second = shown.placeholders[1].text_frame.paragraphs
    assert deck.core_properties.title == shown.shapes.title.text == first.text == text
    assert found(shown, "//p:pic//@descr") == [text]
    assert second.runs[0].hyperlink.address == "https://example.org/a%20b?c=%22d%22&e"


def hard_cases():
    maths = read_maths(r"\frac{\sum_{i=1}^n x_i^2}{n}")
    nested = [para(words("deep", 12))]
    for start in (None, 1, 0, 95, None, 1000):
        nested = [BulletList([[para(words("item", 14)), *nested], [Code("x = 1")]], start)]
    return [
        slide(para(words("long", 500)), title=words("Title", 12), aside=words("Stage", 60)),
        slide(para("W" * 700), para("MAXIMUM WOW " * 60), title=words("HUGE", 60)),
        slide(para("Щёлочь ψωμί Kōrero → ✓ " * 50), Paragraph(line("Bold words " * 90, bold=True))),
        slide(Callout("answer", [para(words("panel", 200)), *nested[0].items[0][:1]], "Why")),
        slide(*nested),
        slide(Code("\n".join(f"call({words('arg', n)})\n" for n in range(25)))),
        slide(table("ab", [["Tall", words("cell", 400)], ["W" * 200, "M" * 200]], "Caption")),
        slide(table([words("head", 150), "b"], ["12"] * 20)),
        slide(table(words("Column", 25).split(), [words("v", 25).split()] * 12)),
        slide(
            para(words("by", 70)), Figure(image(), line(words("cap", 25)), table("ab", ["12"] * 5))
        ),
        slide(para(words("over", 30)), Figure(image(900, 200), line(words("cap", 90)))),
        slide(Paragraph([Span("Mean "), maths] * 30), Table([[maths]], [[[maths]]] * 6)),
        slide(Formula(read_maths("+".join(["x^2"] * 400))), Callout("notes", [para("Note")])),
    ]


def test_the_same_document_gives_the_same_sound_package():
    content = saved(*hard_cases())
    assert content == saved(*hard_cases())
    files = parts(content)
    assert not any("thumbnail" in name or b"python-pptx" in each for name, each in files.items())
    lists = [etree.QName(each).localname for each in found(files["ppt/presentation.xml"], "*")]
    assert lists[:4] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz"]
    for shown in Presentation(io.BytesIO(content)).slides:
        ids = found(shown, "//p:cNvPr[not(ancestor::*[local-name() = 'Choice'])]/@id")
        assert len(ids) == len(set(ids))
        assert set(found(shown, "//@r:id | //@r:embed")) <= set(shown.part.rels)
        assert set(found(shown, "//p:ph/@idx")) <= set(found(shown.slide_layout, "//p:ph/@idx"))


@st.composite
def any_blocks(draw):
    """No word is used twice, so the loss of any one shows."""
    numbers = count()

    def text(lengths=(1, 4, 30, 300)):
        return " ".join(f"w{next(numbers)}x" for _ in range(draw(st.sampled_from(lengths))))

    def grid():
        across, down = draw(st.sampled_from([(1, 0), (2, 2), (3, 14), (14, 2)]))
        lengths = (1, 300) if across == 2 else (1,)
        header, *rows = ([text(lengths) for _ in range(across)] for _ in range(down + 1))
        return table(header, rows, text((0, 4)))

    def some(depth):
        leaves = [
            lambda: para(text()),
            lambda: Code("\n\n".join(text((1, 30)) for _ in range(6))),
            lambda: Figure(image(draw(st.sampled_from([20, 90])), 30), line(text()), grid()),
            lambda: AnswerSpace([line(text()), line(text())], [0], 3, text((0, 1))),
            grid,
        ]
        holders = [
            lambda: BulletList([some(depth - 1), some(0)], draw(st.sampled_from([None, 0, 1]))),
            lambda: Callout("note", some(depth - 1), text((0, 2))),
            lambda: Section(line(text()), some(depth - 1)),
            lambda: Question(text((1,)), some(0), "", [Question(text((1,)), some(depth - 1))]),
        ]
        makers = st.sampled_from(leaves + holders * bool(depth))
        return [make() for make in draw(st.lists(makers, min_size=1, max_size=3))]

    return Section(line(text()), some(2))


@settings(max_examples=40)
@given(any_blocks())
def test_no_word_is_lost_and_no_slide_is_empty_or_overfull(section):
    shown = slides(section)
    seen = set(re.findall(r"w\d+x", " ".join(map(text_on, shown))))
    assert seen == set(re.findall(r"w\d+x", repr(section)))
    for each in shown:
        own = [s for s in each.shapes if s.name not in ("Title", "Footer", "Slide number")]
        boxes = [(s.left, s.top, s.left + s.width, s.top + s.height) for s in own]
        assert boxes
        assert all(right <= 913 * POINT and low <= BODY_BOTTOM * POINT for *_, right, low in boxes)
        for a, b in combinations(boxes, 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 2 or min(a[3], b[3]) - max(a[1], b[1]) < 2


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice (soffice) is not installed")
def test_libreoffice_keeps_all_text_in_its_box(tmp_path):
    imprint = replace(IMPRINT, school=words("School", 12), footer=words("foot", 70), logo=image())
    content = saved(*hard_cases(), imprint=imprint, title=words("Lesson", 40))
    # LibreOffice would hide an overflow by shrinking the text, which PowerPoint does not.
    with zipfile.ZipFile(tmp_path / "deck.pptx", "w") as fixed:
        for name, part in parts(content).items():
            fixed.writestr(name, part.replace(b"<a:normAutofit/>", b"<a:noAutofit/>"))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "deck.pptx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
        for page, shown in zip(pdf.pages, Presentation(io.BytesIO(content)).slides, strict=True):
            boxes = [[n / POINT for n in box] for box in boxes_on(shown)]
            inked = [char for char in page.chars if char["text"].strip()]
            for char in inked:
                assert any(holds(box, char) for box in boxes), (page.page_number, char["text"])
            printed = Counter("".join(char["text"] for char in inked))
            assert not Counter(re.findall("[a-zA-Z0-9]", text_on(shown))) - printed


def boxes_on(shown):
    for shape in shown.shapes:
        if shape.name != "Picture":
            yield shape.left, shape.top, shape.width, shape.height
    for fallback in found(shown, "//mc:Fallback/*"):
        numbers = fallback.xpath(".//*[local-name() = 'xfrm']/*/@*")
        body = shown.slide_layout.placeholders.get(idx=1)
        yield [*map(int, numbers)] or (body.left, body.top, body.width, body.height)


def holds(box, char):
    left, top, width, height = box
    across = left - 1 <= char["x0"] and char["x1"] <= left + width + 1
    baseline = 540 - char["matrix"][5]
    return across and top < baseline <= top + height
