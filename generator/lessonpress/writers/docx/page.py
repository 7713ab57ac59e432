"""The page: its size, the top of the first, and the foot of each."""

from docx.oxml.ns import qn

from lessonpress.cache import Cache
from lessonpress.document.blocks import Document, Imprint
from lessonpress.theme import say
from lessonpress.writers.docx.markup import MILLIMETRE, Element, w
from lessonpress.writers.docx.package import WordPackage
from lessonpress.writers.docx.paragraphs import paragraph, run
from lessonpress.writers.docx.tables import frame
from lessonpress.writers.equations import m
from lessonpress.writers.office import pixels_of

_PAPERS = {"A4": (11906, 16838), "Letter": (12240, 15840)}
_MARGINS = {"top": 16, "right": 18, "bottom": 20, "left": 18, "header": 8, "footer": 9, "gutter": 0}
_QR, _LOGO_WIDTH, _LOGO_HEIGHT, _GAP = (round(each * MILLIMETRE) for each in (20, 40, 16, 4))


def text_width(imprint: Imprint) -> int:
    return _PAPERS[imprint.paper][0] - 2 * round(_MARGINS["left"] * MILLIMETRE)


def page_setup(imprint: Imprint, footer_id: str) -> Element:
    width, height = _PAPERS[imprint.paper]
    reference = w("footerReference", type="default")
    reference.set(qn("r:id"), footer_id)
    margins = {side: round(length * MILLIMETRE) for side, length in _MARGINS.items()}
    return w("sectPr", reference, w("pgSz", w=width, h=height), w("pgMar", **margins))


def settings() -> Element:
    """Without a mode, Word opens the file as an old one."""
    word = "http://schemas.microsoft.com/office/word"
    mode = w("compatSetting", name="compatibilityMode", uri=word, val=15)
    return w("settings", w("compat", mode), m("mathPr", m("mathFont", val="Cambria Math")))


def masthead(document: Document, package: WordPackage, cache: Cache) -> list[Element]:
    imprint = document.imprint
    titles = [
        *([paragraph("School", run(imprint.school))] if imprint.school else []),
        paragraph("Subtitle", run(_dotted(document.kind, document.mark, *document.facts))),
        paragraph("Title", run(document.title)),
    ]
    before, after = [], []
    if logo := imprint.logo:
        width = min(_LOGO_WIDTH, _LOGO_HEIGHT * logo.width // logo.height)
        picture = package.picture(pixels_of(logo, cache), _LOGO_WIDTH, _LOGO_HEIGHT)
        before = [(width + _GAP, [paragraph("Normal", picture)])]
    if document.qr:
        picture = package.picture(pixels_of(document.qr, cache), _QR, _QR)
        after = [(_QR, [paragraph("Normal", picture)])]
    if before or after:
        rest = text_width(imprint) - sum(width for width, _ in before + after)
        titles = [frame("Side by Side", [*before, (rest, titles), *after])]
    return [_name_line(), *titles] if document.name_line else titles


def footer(document: Document) -> Element:
    marks = _dotted(
        say("sheet.staff") if document.staff else "",
        f"{say('sheet.version')} {document.stamp}" if document.stamp else "",
        say("sheet.page"),
    )
    title = document.title if len(document.title) <= 56 else f"{document.title[:55]}…"
    numbered = paragraph(
        "Footer",
        run(f"{_dotted(title, document.kind, document.mark)}\t{marks} "),
        *_field("PAGE"),
        run(f" {say('sheet.of')} "),
        *_field("NUMPAGES"),
    )
    notes = _dotted(document.imprint.footer, document.imprint.credit)
    return w("ftr", numbered, *([paragraph("Footer Note", run(notes))] if notes else []))


def _name_line() -> Element:
    made = paragraph("Name Line")
    for gap, word in (("", "name"), ("  ", "class"), ("  ", "date")):
        made.extend([run(f"{gap}{say(f'sheet.{word}')} "), run("\t", "Blank")])
    return made


def _field(name: str) -> list[Element]:
    instruction = w("instrText")
    instruction.text = name
    begin, separate, end = (
        w("r", w("fldChar", fldCharType=kind)) for kind in ("begin", "separate", "end")
    )
    return [begin, w("r", instruction), separate, run("1"), end]


def _dotted(*pieces: str) -> str:
    return " · ".join(filter(None, pieces))
