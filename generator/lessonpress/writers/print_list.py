"""What a teacher must print for each plan, now that the files' pages can be counted."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lessonpress.document.downloads import Download, Route, Written


@dataclass(frozen=True)
class Item:
    download: Download
    first: int
    pages: int
    """Or slides. 0 if they are not counted."""
    is_part: bool
    serves: int
    """How many students share a copy. 0 if the class's size does not matter."""

    @property
    def double(self) -> bool:
        """Cards are cut up, and a run sheet's pages are for different days."""
        return self.pages > 1 and not self.download.part

    @property
    def sheets(self) -> int:
        return math.ceil(self.pages / 2) if self.double else self.pages


@dataclass(frozen=True)
class PrintList:
    route: Route
    printed: list[Item]
    on_screen: list[Item]
    for_meeting: list[Item]


def print_lists(routes: Sequence[Route], written: Mapping[str, Written]) -> list[PrintList]:
    lists = []
    for route in routes:
        made = [d for d in route.downloads if d.file in written or d.file.endswith(".html")]
        items = [_item(each, written.get(each.file, Written(b""))) for each in made]
        screen, meeting = ([e for e in items if e.download.use == u] for u in ("screen", "meeting"))
        printed = [each for each in items if each not in (*screen, *meeting)]
        lists.append(PrintList(route, printed, screen, meeting))
    return lists


def _item(download: Download, written: Written) -> Item:
    sharing = {"each": 1, "pair": 2}.get(download.use, 0)
    if not written.extents:
        return Item(download, 1, 0, False, sharing)
    own, whole = written.extents[download.part], written.extents[""]
    pages = own.last - own.first + 1
    return Item(download, own.first, pages, pages < whole.last, own.serves * sharing)
