"""What Word's styles are made from. Colours are the names of tokens."""

from typing import Any

from lessonpress.theme import tokens
from lessonpress.writers.docx.markup import Element, w
from lessonpress.writers.office import hex_of

AROUND = "top left bottom right"
# Word knows its own styles by these names, and translates them.
_BUILT_IN = {
    *("Normal", "Body Text", "Title", "Subtitle", "Quote", "List Bullet", "List Number"),
    *("List Continue", "Strong", "Emphasis", "Hyperlink", "Normal Table", "Table Grid"),
}
_BUILT_IN_LOWER_CASE = ("Heading", "Caption", "Footer")


def style_id(name: str) -> str:
    return name.replace(" ", "")


def named_style(kind: str, name: str, *formats: Element, **relatives: str) -> Element:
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


def font(name: str) -> dict[str, Any]:
    return {"rFonts": dict.fromkeys(("ascii", "hAnsi", "cs"), name)}


def font_size(points: float) -> dict[str, Any]:
    return dict.fromkeys(("sz", "szCs"), round(2 * points))


def ink(token: str) -> dict[str, Any]:
    return {"color": _hex(token)}


def fill(token: str) -> dict[str, str]:
    return {"val": "clear", "color": "auto", "fill": _hex(token)}


def borders(sides: str, token: str, points: float, space: int = 0) -> list[Element]:
    size, colour = round(8 * points), _hex(token)
    return [w(side, val="single", sz=size, space=space, color=colour) for side in sides.split()]


def tabs(**stops: list[int]) -> list[Element]:
    return [w("tab", val=side, pos=at) for side, places in stops.items() for at in places]


def _hex(token: str) -> str:
    return hex_of(tokens()["colours"][token])
