"""Where things go on a slide. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def holding(self, width: float, height: float, across: float = 0.5) -> "Box":
        """The largest box of that shape, at the top of this one. `across` is 1 for the right."""
        scale = min(self.width / width, self.height / height)
        left = self.left + (self.width - width * scale) * across
        return Box(left, self.top, width * scale, height * scale)


@dataclass(frozen=True)
class Placeholder:
    name: str
    kind: str
    """PowerPoint's name for it."""
    index: int
    box: Box
    size: int = 24
    colour: str = "tx1"
    bold: bool = False
    anchor: str = "t"
    align: str = "l"


@dataclass(frozen=True)
class Layout:
    name: str
    kind: str
    placeholders: Sequence[Placeholder]

    def __getitem__(self, name: str) -> Placeholder:
        return next(each for each in self.placeholders if each.name == name)


SLIDE = Box(0, 0, 960, 540)
EDGE = Box(0, 0, 960, 8)
RULE = Box(48, 505, 864, 0.75)
COVER_BAND = Box(0, 0, 960, 344)
LOGO = Box(816, 26, 96, 56)
COVER_LOGO = Box(752, 372, 160, 96)
INDENT = 38
PADDING = 14
"""Inside a tinted panel."""
CELL_ACROSS, CELL_DOWN = 9, 4

STAGE = Placeholder("Stage", "body", 13, Box(48, 24, 752, 20), 16, "accent1", bold=True)
TITLE = Placeholder("Title", "title", 0, Box(48, 44, 752, 52), 32, bold=True, anchor="ctr")
BODY = Placeholder("Content", "obj", 1, Box(48, 110, 864, 384))
FOOTER = Placeholder("Footer", "ftr", 11, Box(48, 508, 800, 25), 12, "tx2", anchor="ctr")
NUMBER = Placeholder(
    "Slide number", "sldNum", 12, Box(856, 508, 56, 25), 12, "tx2", anchor="ctr", align="r"
)
COLUMN = Placeholder("Content", "obj", 1, Box(48, 110, 372, 384))
BANNER = Placeholder("Content", "obj", 1, Box(48, 110, 864, 116))

COURSE = Placeholder("Course", "body", 13, Box(48, 48, 864, 52), 22, "bg1")
LESSON = Placeholder("Title", "ctrTitle", 0, Box(48, 108, 864, 204), 52, "bg1", True, "b")
FACTS = Placeholder("Subtitle", "subTitle", 1, Box(48, 372, 684, 96))
CREDIT = Placeholder("Credit", "body", 16, Box(48, 476, 864, 48), 12, "tx2", anchor="b")

NOTES_SLIDE = Placeholder("Slide image", "sldImg", 2, Box(54, 54, 432, 243))
NOTES = Placeholder("Notes", "body", 1, Box(54, 320, 432, 350), 12)

_HEAD, _FOOT = (TITLE, STAGE), (FOOTER, NUMBER)


def _with_picture(name: str, box: Box, *content: Placeholder) -> Layout:
    picture = Placeholder("Picture", "pic", 14, replace(box, height=box.height - 20))
    under = replace(box, top=box.top + picture.box.height, height=20)
    caption = Placeholder("Caption", "body", 15, under, 16, "tx2", align="ctr")
    return Layout(name, "cust", (*_HEAD, *content, picture, caption, *_FOOT))


MASTER = (TITLE, Placeholder("Text", "body", 1, BODY.box), *_FOOT)
COVER = Layout("Title slide", "title", (LESSON, COURSE, FACTS, CREDIT))
CONTENT = Layout("Title and content", "cust", (*_HEAD, BODY, *_FOOT))
BESIDE = _with_picture("Content with picture", Box(440, 104, 472, 394), COLUMN)
ABOVE = _with_picture("Content with wide picture", Box(48, 230, 864, 268), BANNER)
PICTURE_ONLY = _with_picture("Picture with caption", Box(48, 104, 864, 394))
TITLE_ONLY = Layout("Title only", "cust", (*_HEAD, *_FOOT))
LAYOUTS = (COVER, CONTENT, BESIDE, ABOVE, PICTURE_ONLY, TITLE_ONLY)
