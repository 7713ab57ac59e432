"""The named styles. Changing one in Word changes everything of its kind."""

from dataclasses import dataclass, field
from typing import Any

from lessonpress.theme import tokens
from lessonpress.writers.docx.markup import MILLIMETRE, Element, properties, w

STEP = 454
"""One level of indent: 8 mm."""
TICK_BOX = 320
CELL_PADDING = 100
BOX_PADDING = 160
BULLETS, NUMBERS = 1, 2
"""The lists that the list styles start with."""

_WRITING_LINE = round(8 * MILLIMETRE) - 10  # Its rule adds half a point.
_AROUND = "top left bottom right"
_BOLD = {"b": True, "bCs": True}
_ITALIC = {"i": True, "iCs": True}
# Word knows its own styles by these names, and translates them.
_BUILT_IN = {
    *("Normal", "Body Text", "Title", "Subtitle", "Quote", "List Bullet", "List Number"),
    *("List Continue", "Strong", "Emphasis", "Hyperlink", "Normal Table", "Table Grid"),
}
_BUILT_IN_LOWER_CASE = ("Heading", "Caption", "Footer")


@dataclass(frozen=True)
class Style:
    """The colours in it are names of tokens."""

    base: str = "Normal"
    space: tuple[int, int] | None = None
    """Before and after, in points."""
    left: int | None = None
    hanging: int = 0
    keep: bool = False
    """Whether it stays on the same page as the next paragraph."""
    size: float | None = None
    colour: str = ""
    bold: bool = False
    following: str = ""


PARAGRAPHS = {
    "Normal": Style(""),
    "Body Text": Style(space=(7, 7)),
    "Lead": Style("Body Text", (12, 6), keep=True, following="Body Text"),
    "Small Print": Style("Body Text", size=9, colour="muted"),
    "Working": Style(space=(3, 3), left=STEP // 2),
    "Name Line": Style(space=(6, 10)),
    "School": Style(space=(0, 2), colour="muted", bold=True),
    "Subtitle": Style(space=(0, 2), colour="accent", bold=True, following="Body Text"),
    "Title": Style(space=(2, 4), size=20, bold=True, following="Body Text"),
    "Heading 1": Style(
        space=(15, 5), keep=True, size=13, colour="accent", bold=True, following="Body Text"
    ),
    "Heading 2": Style(space=(12, 4), keep=True, size=11.5, bold=True, following="Body Text"),
    **{
        f"Heading {level}": Style(space=(10, 4), keep=True, bold=True, following="Body Text")
        for level in range(3, 7)
    },
    "List Bullet": Style(space=(3, 4)),
    "List Number": Style(space=(3, 4)),
    "List Continue": Style(space=(3, 3), left=STEP),
    "Question": Style(space=(10, 4), left=STEP, hanging=STEP, keep=True, following="Writing Line"),
    "Question Text": Style(space=(6, 4), left=STEP),
    "Writing Line": Style(left=STEP, keep=True),
    "Option": Style(space=(3, 3), left=STEP + TICK_BOX, hanging=TICK_BOX, keep=True),
    "Short Answer": Style(space=(14, 4)),
    "Question Part": Style(
        "Question", (9, 4), 2 * STEP, STEP, keep=True, following="Part Writing Line"
    ),
    "Part Text": Style("Question Text", left=2 * STEP),
    "Part Writing Line": Style("Writing Line", left=2 * STEP, keep=True),
    "Part Option": Style("Option", left=2 * STEP + TICK_BOX, hanging=TICK_BOX, keep=True),
    "Callout": Style(space=(4, 4)),
    "Callout Title": Style("Callout", keep=True, colour="accent", bold=True, following="Callout"),
    "Quote": Style("Callout"),
    "Caption": Style(space=(10, 4), keep=True, size=9.5, bold=True, following="Body Text"),
    "Figure": Style(space=(2, 4)),
    "Formula": Style(space=(6, 6)),
    "Code": Style(space=(8, 8), size=9),
    "Table Text": Style(space=(2, 2), size=9.5),
    "Table Heading": Style("Table Text", keep=True, bold=True),
    "Table Number": Style("Table Text"),
    "Table Number Heading": Style("Table Heading", keep=True),
    "Table Answer": Style("Table Text"),
    "Table Gap": Style(),
    "Footer": Style(size=8.5, colour="muted"),
    "Footer Note": Style("Footer", (2, 0), size=7.5),
}


@dataclass(frozen=True)
class _TableStyle:
    borders: list[Element] = field(default_factory=list)
    padding: tuple[int, int] = (0, CELL_PADDING)
    """Above and below, and at the sides."""
    cells: dict[str, Any] = field(default_factory=dict)
    header: dict[str, Any] = field(default_factory=dict)


def style_id(name: str) -> str:
    return name.replace(" ", "")


def style_sheet(language: str, width: int) -> Element:
    text = _font("Arial") | _size(10.5) | _colour("ink") | {"lang": language}
    spacing = {"after": 0, "line": 252, "lineRule": "auto"}
    defaults = w(
        "docDefaults",
        w("rPrDefault", properties("rPr", **text)),
        w("pPrDefault", properties("pPr", widowControl=True, spacing=spacing)),
    )
    extras = _extras(width)
    return w(
        "styles",
        defaults,
        *(_paragraph_style(name, extras.get(name, {})) for name in PARAGRAPHS),
        *(
            _style("character", name, properties("rPr", **look))
            for name, look in _character_styles().items()
        ),
        *(_table_style(name, style) for name, style in _table_styles().items()),
    )


def _extras(width: int) -> dict[str, dict[str, Any]]:
    """What only a few paragraph styles have."""
    whole, right, slot = {"keepLines": True}, {"jc": "right"}, round(50 * MILLIMETRE)
    headings = {
        f"Heading {level}": whole | {"outlineLvl": level - 1, "tabs": _tabs(right=[width])}
        for level in range(1, 7)
    }
    headings["Heading 1"]["pBdr"] = _borders("top", "accent", 0.75, space=5)
    return {
        **headings,
        **dict.fromkeys(("Question", "Question Text", "Option", "Lead", "Caption"), whole),
        "Name Line": {"tabs": _tabs(left=[width * 52 // 100, width * 76 // 100], right=[width])},
        "List Bullet": {"numPr": [w("numId", val=BULLETS)]},
        "List Number": {"numPr": [w("numId", val=NUMBERS)]},
        # Word draws one bottom border under a run of like paragraphs, and `between` for the rest.
        "Writing Line": {
            "pBdr": _borders("bottom between", "writing", 0.5),
            "spacing": {"line": _WRITING_LINE, "lineRule": "exact"},
        },
        "Short Answer": {"tabs": _tabs(right=[width - slot, width])},
        "Code": whole | {"shd": _fill("tint"), "pBdr": _borders(_AROUND, "tint", 0.5, 4)},
        "Table Number": right,
        "Table Number Heading": right,
        "Table Answer": {"spacing": {"line": round(9 * MILLIMETRE), "lineRule": "atLeast"}},
        "Table Gap": {"spacing": {"line": 160, "lineRule": "exact"}},
        "Footer": {"tabs": _tabs(right=[width])},
    }


def _character_styles() -> dict[str, dict[str, Any]]:
    return {
        "Strong": _BOLD,
        "Emphasis": _ITALIC,
        "Strong Emphasis": _BOLD | _ITALIC,
        "Inline Code": _code(),
        "Hyperlink": _colour("accent") | {"u": "single"},
        "Label": _BOLD | _colour("accent"),
        "Marks": _size(9) | _colour("muted"),
        "Tick Box": _font("Segoe UI Symbol") | _size(12),
        "Blank": {"u": "single"},
    }


def _table_styles() -> dict[str, _TableStyle]:
    boxed = 40, BOX_PADDING
    return {
        "Normal Table": _TableStyle(),
        "Data Table": _TableStyle(
            _borders("bottom insideH", "rule", 0.5),
            header={"tcBorders": _borders("bottom", "muted", 1), "vAlign": "bottom"},
        ),
        "Table Grid": _TableStyle(
            _borders(f"{_AROUND} insideH insideV", "writing", 0.5), cells={"vAlign": "center"}
        ),
        "Note Box": _TableStyle(_borders("left", "accent", 2.25), boxed, {"shd": _fill("tint")}),
        "Example Box": _TableStyle(_borders(_AROUND, "writing", 0.5), boxed),
        "Prompt Box": _TableStyle(_borders("left", "accent", 2.25), boxed),
        "Quote Box": _TableStyle(_borders("left", "rule", 2.25), boxed),
        "Side by Side": _TableStyle(padding=(0, 0)),
    }


def _paragraph_style(name: str, extras: dict[str, Any]) -> Element:
    style = PARAGRAPHS[name]
    layout: dict[str, Any] = {"keepNext": style.keep}
    if style.space:
        layout["spacing"] = {"before": 20 * style.space[0], "after": 20 * style.space[1]}
    if style.left is not None:
        layout["ind"] = {"left": style.left, "hanging": style.hanging}
    look = {
        **(_code() if name == "Code" else {}),
        **(_BOLD if style.bold else {}),
        **(_size(style.size) if style.size else {}),
        **(_colour(style.colour) if style.colour else {}),
    }
    formats = properties("pPr", **layout | extras), properties("rPr", **look)
    return _style("paragraph", name, *formats, basedOn=style.base, next=style.following)


def _table_style(name: str, style: _TableStyle) -> Element:
    sides = zip(_AROUND.split(), style.padding * 2, strict=True)
    padding = [w(side, w=twips, type="dxa") for side, twips in sides]
    formats = [properties("tblPr", tblBorders=style.borders or None, tblCellMar=padding)]
    if style.cells:
        formats.append(properties("tcPr", **style.cells))
    if style.header:
        formats.append(w("tblStylePr", properties("tcPr", **style.header), type="firstRow"))
    return _style("table", name, *formats, basedOn="" if name == "Normal Table" else "Normal Table")


def _style(kind: str, name: str, *formats: Element, **relatives: str) -> Element:
    lower_case = name.split()[0] in _BUILT_IN_LOWER_CASE and name != "Footer Note"
    flags = {"default": 1} if name.startswith("Normal") else {}
    if not lower_case and name not in _BUILT_IN:
        flags["customStyle"] = 1
    return w(
        "style",
        w("name", val=name.lower() if lower_case else name),
        *(w(tag, val=style_id(other)) for tag, other in relatives.items() if other),
        *([] if kind == "table" else [w("qFormat")]),
        *formats,
        type=kind,
        styleId=style_id(name),
        **flags,
    )


def _code() -> dict[str, Any]:
    return _font("Courier New") | {"noProof": True}


def _font(name: str) -> dict[str, Any]:
    return {"rFonts": dict.fromkeys(("ascii", "hAnsi", "cs"), name)}


def _size(points: float) -> dict[str, Any]:
    return dict.fromkeys(("sz", "szCs"), round(2 * points))


def _hex(token: str) -> str:
    return str(tokens()["colours"][token]).removeprefix("#").upper()


def _colour(token: str) -> dict[str, Any]:
    return {"color": _hex(token)}


def _fill(token: str) -> dict[str, str]:
    return {"val": "clear", "color": "auto", "fill": _hex(token)}


def _borders(sides: str, token: str, points: float, space: int = 0) -> list[Element]:
    size, colour = round(8 * points), _hex(token)
    return [w(side, val="single", sz=size, space=space, color=colour) for side in sides.split()]


def _tabs(**stops: list[int]) -> list[Element]:
    return [w("tab", val=side, pos=at) for side, places in stops.items() for at in places]
