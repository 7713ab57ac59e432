"""The named styles of text. Changing one in Word changes everything of its kind."""

from dataclasses import dataclass
from typing import Any

from lessonpress.writers.docx.markup import MILLIMETRE, Element, properties, w
from lessonpress.writers.docx.style_parts import (
    AROUND,
    borders,
    fill,
    font,
    font_size,
    ink,
    named_style,
    tabs,
)
from lessonpress.writers.docx.table_styles import table_styles

STEP = 454
"""One level of indent: 8 mm."""
TICK_BOX = 320
BULLETS, NUMBERS = 1, 2
"""The lists that the list styles start with."""

_WRITING_LINE = round(8 * MILLIMETRE) - 10  # Its rule adds half a point.
_BOLD = {"b": True, "bCs": True}
_ITALIC = {"i": True, "iCs": True}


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


def style_sheet(language: str, width: int) -> Element:
    text = font("Arial") | font_size(10.5) | ink("ink") | {"lang": language}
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
            named_style("character", name, properties("rPr", **look))
            for name, look in _character_styles().items()
        ),
        *table_styles(),
    )


def _extras(width: int) -> dict[str, dict[str, Any]]:
    """What only a few paragraph styles have."""
    whole, right, slot = {"keepLines": True}, {"jc": "right"}, round(50 * MILLIMETRE)
    headings = {
        f"Heading {level}": whole | {"outlineLvl": level - 1, "tabs": tabs(right=[width])}
        for level in range(1, 7)
    }
    headings["Heading 1"]["pBdr"] = borders("top", "accent", 0.75, space=5)
    return {
        **headings,
        **dict.fromkeys(("Question", "Question Text", "Option", "Lead", "Caption"), whole),
        "Name Line": {"tabs": tabs(left=[width * 52 // 100, width * 76 // 100], right=[width])},
        "List Bullet": {"numPr": [w("numId", val=BULLETS)]},
        "List Number": {"numPr": [w("numId", val=NUMBERS)]},
        # Word draws one bottom border under a run of like paragraphs, and `between` for the rest.
        "Writing Line": {
            "pBdr": borders("bottom between", "writing", 0.5),
            "spacing": {"line": _WRITING_LINE, "lineRule": "exact"},
        },
        "Short Answer": {"tabs": tabs(right=[width - slot, width])},
        "Code": whole | {"shd": fill("tint"), "pBdr": borders(AROUND, "tint", 0.5, 4)},
        "Table Number": right,
        "Table Number Heading": right,
        "Table Answer": {"spacing": {"line": round(9 * MILLIMETRE), "lineRule": "atLeast"}},
        "Table Gap": {"spacing": {"line": 160, "lineRule": "exact"}},
        "Footer": {"tabs": tabs(right=[width])},
    }


def _character_styles() -> dict[str, dict[str, Any]]:
    return {
        "Strong": _BOLD,
        "Emphasis": _ITALIC,
        "Strong Emphasis": _BOLD | _ITALIC,
        "Inline Code": _code(),
        "Hyperlink": ink("accent") | {"u": "single"},
        "Label": _BOLD | ink("accent"),
        "Marks": font_size(9) | ink("muted"),
        "Tick Box": font("Segoe UI Symbol") | font_size(12),
        "Blank": {"u": "single"},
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
        **(font_size(style.size) if style.size else {}),
        **(ink(style.colour) if style.colour else {}),
    }
    formats = properties("pPr", **layout | extras), properties("rPr", **look)
    return named_style("paragraph", name, *formats, basedOn=style.base, next=style.following)


def _code() -> dict[str, Any]:
    return font("Courier New") | {"noProof": True}
