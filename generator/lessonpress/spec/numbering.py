"""The numbers that people call tasks by, and the ids that saved work is kept under."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lessonpress.kernel.words import letter
from lessonpress.sources import digest
from lessonpress.spec.content import Chart, Item, Stepper
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.part import texts_in
from lessonpress.spec.tasks import AnyQuestion, Question, Task


@dataclass(frozen=True)
class Numbered:
    item: Item
    id: str
    label: str = ""
    """`3` or `3(a)`, for a task."""
    parts: Sequence["Numbered"] = ()
    whole: Item | None = None
    """The question that it is a part of."""

    @property
    def on_paper(self) -> "Numbered | None":
        """The form that the author gave it for the worksheet, if any."""
        form = getattr(self.item, "paper", None)
        return Numbered(form, f"{self.id} paper", self.label) if isinstance(form, Task) else None

    @property
    def screen_only(self) -> bool:
        return getattr(self.item, "paper", True) is False

    @property
    def parts_on_paper(self) -> Sequence["Numbered"]:
        """A question that is replaced on the worksheet, or left off it, takes its parts with it."""
        return () if self.on_paper or self.screen_only else self.parts

    def walk(self) -> Iterator["Numbered"]:
        yield self
        yield from self.parts


def numbered(lesson: Lesson) -> list[list[Numbered]]:
    """Each stage's content. It depends only on what students see, so every edition agrees."""
    items = [(stage.key, item) for stage in lesson.stages for item in stage.content]
    ids, count, stages = iter(_ids(items, "")), 0, []
    for stage in lesson.stages:
        made = []
        for item, own in zip(stage.content, ids, strict=False):
            count += isinstance(item, Task)
            parts = parts_of(item)
            labelled = [
                Numbered(part, part_id, f"{count}({letter(index).lower()})", whole=item)
                for index, (part, part_id) in enumerate(
                    zip(parts, _ids([("", part) for part in parts], own), strict=True)
                )
            ]
            made.append(Numbered(item, own, str(count) if isinstance(item, Task) else "", labelled))
        stages.append(made)
    return stages


def on_cards(lesson: Lesson) -> list[list[Numbered]]:
    """The cases, and the exit ticket's questions. Each lot is numbered from 1."""
    lots = [lesson.cards.cases, lesson.cards.exit_ticket] if lesson.cards else [[], []]
    return [
        [Numbered(item, f"card {lot} {n}", str(n)) for n, item in enumerate(items, 1)]
        for lot, items in enumerate(lots)
    ]


def all_tasks(lesson: Lesson) -> Iterator[Task]:
    items = [item for stage in lesson.stages for item in stage.content]
    staged = (each for item in items for each in (item, *parts_of(item)))
    for item in (*staged, *(each.item for lot in on_cards(lesson) for each in lot)):
        if isinstance(item, Task):
            yield item
        if isinstance(form := getattr(item, "paper", None), AnyQuestion):
            yield form


def parts_of(item: Item) -> Sequence[Item]:
    return item.parts if isinstance(item, Question) else []


def _ids(items: Sequence[tuple[str, Item]], parent: str) -> list[str]:
    """From the wording. Twins are told apart by their stage and content, and only then counted."""
    wordings = [_wording(item) for _, item in items]
    times, seen, ids = Counter(wordings), Counter[str](), []
    for (stage, item), wording in zip(items, wordings, strict=True):
        name = wording
        if times[wording] > 1:
            around = [getattr(item, field, None) for field in ("options", "content", "run", "code")]
            name = " ".join([wording, stage, *texts_in(around)])
        seen[name] += 1
        made = digest(f"{parent}\n{name}\n{seen[name]}".encode())[:10]
        ids.append(str(getattr(item, "id", None) or f"#{made}"))
    return ids


def _wording(item: Item) -> str:
    if isinstance(item, Task):
        texts = [item.question]
    elif isinstance(item, Chart):
        texts = list(texts_in([item.data, item.caption]))
    else:
        texts = list(texts_in([item.run, item.title] if isinstance(item, Stepper) else item))
    return " ".join(" ".join([item.KEY, *texts]).split())
