"""List numbering. Each list has its own definition, so none carries on from another."""

from lessonpress.writers.docx.markup import Element, properties, w
from lessonpress.writers.docx.paragraphs import Place
from lessonpress.writers.docx.styles import STEP

_LEVELS = 9


class Lists:
    def __init__(self) -> None:
        # `BULLETS` and `NUMBERS`, for a teacher who applies a list style.
        self._made = [_levels(None, 0, 0, "ListBullet"), _levels(1, 0, 0, "ListNumber")]

    def add(self, start: int | None, place: Place) -> tuple[int, int]:
        """The new list's id, and the level of its items."""
        level = min(place.lists, _LEVELS - 1)
        self._made.append(_levels(start, level, place.indent))
        return len(self._made), level

    def definitions(self) -> Element:
        made = list(enumerate(self._made, 1))
        return w(
            "numbering",
            *(w("abstractNum", *levels, abstractNumId=number) for number, levels in made),
            *(w("num", w("abstractNumId", val=number), numId=number) for number, _ in made),
        )


def make_item(paragraph: Element, number: int, level: int) -> None:
    paragraph[0].append(w("numPr", w("ilvl", val=level), w("numId", val=number)))


def _levels(start: int | None, used: int, indent: int, style: str = "") -> list[Element]:
    """All the levels are there, so that Tab still indents an item."""

    def level(index: int) -> Element:
        left = max(indent + (index - used + 1) * STEP, STEP)
        return w(
            "lvl",
            w("start", val=start if start is not None and index == used else 1),
            w("numFmt", val="bullet" if start is None else "decimal"),
            *([w("pStyle", val=style)] if style and index == 0 else []),
            w("lvlText", val="•–"[index % 2] if start is None else f"%{index + 1}."),
            w("lvlJc", val="left"),
            properties("pPr", ind={"left": left, "hanging": STEP}),
            ilvl=index,
        )

    return [level(index) for index in range(_LEVELS)]
