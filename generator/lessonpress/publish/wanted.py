"""Which files a build is to write."""

from collections.abc import Iterable
from dataclasses import dataclass, field

PAGES, SCORM = "pages", "scorm.zip"


@dataclass(frozen=True)
class Wanted:
    usual: bool = False
    """All that a plain build writes, which leaves out `SCORM`."""
    names: list[str] = field(default_factory=list)
    stand_ins: bool = False
    """The downloads are left empty, so that a preview has its pages at once."""

    def __contains__(self, name: str) -> bool:
        return name in self.names or (self.usual and name != SCORM)

    def __bool__(self) -> bool:
        return self.usual or bool(self.names)

    def beside(self, current: "Wanted") -> "Wanted":
        """`--only` keeps a lesson's other files while they are current."""
        if self.usual:
            return current if self.stand_ins else self
        both = {*self.names, *current.names}
        return Wanted(True, sorted(both & {SCORM})) if current.usual else only(both)


def only(names: Iterable[str]) -> Wanted:
    return Wanted(names=sorted(set(names)))


USUAL, NOTHING, PAGES_FIRST = Wanted(True), Wanted(), Wanted(True, stand_ins=True)
