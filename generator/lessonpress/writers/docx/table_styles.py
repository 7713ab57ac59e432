"""The named styles of tables, and of the boxes that are made from tables."""

from dataclasses import dataclass, field
from typing import Any

from lessonpress.writers.docx.markup import Element, properties, w
from lessonpress.writers.docx.style_parts import (
    AROUND,
    borders,
    fill,
    named_style,
)

CELL_PADDING = 100
BOX_PADDING = 160


@dataclass(frozen=True)
class _TableStyle:
    borders: list[Element] = field(default_factory=list)
    padding: tuple[int, int] = (0, CELL_PADDING)
    """Above and below, and at the sides."""
    cells: dict[str, Any] = field(default_factory=dict)
    header: dict[str, Any] = field(default_factory=dict)


def table_styles() -> list[Element]:
    return [_table_style(name, style) for name, style in _declared().items()]


def _declared() -> dict[str, _TableStyle]:
    boxed = 40, BOX_PADDING
    return {
        "Normal Table": _TableStyle(),
        "Data Table": _TableStyle(
            borders("bottom insideH", "rule", 0.5),
            header={"tcBorders": borders("bottom", "muted", 1), "vAlign": "bottom"},
        ),
        "Table Grid": _TableStyle(
            borders(f"{AROUND} insideH insideV", "writing", 0.5), cells={"vAlign": "center"}
        ),
        "Note Box": _TableStyle(borders("left", "accent", 2.25), boxed, {"shd": fill("tint")}),
        "Example Box": _TableStyle(borders(AROUND, "writing", 0.5), boxed),
        "Prompt Box": _TableStyle(borders("left", "accent", 2.25), boxed),
        "Quote Box": _TableStyle(borders("left", "rule", 2.25), boxed),
        "Side by Side": _TableStyle(padding=(0, 0)),
    }


def _table_style(name: str, style: _TableStyle) -> Element:
    sides = zip(AROUND.split(), style.padding * 2, strict=True)
    padding = [w(side, w=twips, type="dxa") for side, twips in sides]
    formats = [properties("tblPr", tblBorders=style.borders or None, tblCellMar=padding)]
    if style.cells:
        formats.append(properties("tcPr", **style.cells))
    if style.header:
        formats.append(w("tblStylePr", properties("tcPr", **style.header), type="firstRow"))
    return named_style(
        "table", name, *formats, basedOn="" if name == "Normal Table" else "Normal Table"
    )
