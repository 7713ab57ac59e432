"""Which files a lesson has, what they are called, and which of them each plan uses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from lessonpress.document.blocks import Document
from lessonpress.document.downloads import Download, Route, Use
from lessonpress.packs import cards, sheets
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import code_for_page, document
from lessonpress.packs.guide import guide
from lessonpress.packs.marking_sheet import marking_sheet
from lessonpress.packs.moderation.kit import Kit
from lessonpress.packs.plans import Schedule, schedules
from lessonpress.packs.run_sheet import run_sheet
from lessonpress.packs.slides import slides
from lessonpress.packs.stages import anchor
from lessonpress.sources import digest
from lessonpress.spec.content import OTHER_SHEETS
from lessonpress.theme import say

_SHAPES: dict[Literal["support", "extension"], str] = {"support": "●", "extension": "■"}
_ORDER: list[Use] = ["each", "pair", "teacher", "some", "screen", "meeting"]


class Handouts:
    def __init__(self, student: Edition, staff: Edition) -> None:
        self._student, self._staff = student, staff
        self.files: dict[str, Document] = {}
        self.for_students: list[Download] = []
        plans = list(zip(schedules(student), schedules(staff), strict=True))
        owners = [pair for index, pair in enumerate(plans) if pair[0].suffix or not index]
        own = {shown.suffix: list(self._sheets(shown, keyed)) for shown, keyed in owners}
        shared = list(self._cards())
        self.stamp = stamp_of(list(self.files.values()))
        """Changes when a sheet or a key does, and not when only the teacher's notes do."""
        for shown, keyed in owners:
            own[shown.suffix] += self._slides(shown, keyed)
        shared += [*self._guides(), *self._moderation()]
        self.routes = [self._route(keyed, [*own[keyed.suffix], *shared]) for _, keyed in plans]

    def _sheets(self, plan: Schedule, keyed: Schedule) -> Iterator[Download]:
        sheet = self._worksheet(self._student, plan)
        if sheet.blocks:
            public = [self._add(f"worksheet{plan.suffix}.pdf", sheet, "worksheet", "each")]
            public.append(self._add(f"worksheet{plan.suffix}.docx", sheet, "word", "screen"))
            if plan.all_sheets:
                file = f"worksheet{plan.suffix}-large.pdf"
                public.append(self._add(file, replace(sheet, layout="large"), "large", "some"))
            about = sheets.plans_using(plan, self._student) or say("about.sheets")
            titles = (say(f"download.{name}") for name in ("pdf", "word", "large"))
            links = zip(public, titles, strict=False)
            self.for_students += [replace(each, title=t, about=about) for each, t in links]
            yield from public
        key = sheets.key_document(self._staff, keyed)
        if key.blocks:
            yield self._add(f"answers{plan.suffix}.pdf", key, "answers", "teacher")
        for name, shape in _SHAPES.items():
            if plan.all_sheets and sheets.has_sheet(name, plan):
                ending = f"{plan.suffix}-{OTHER_SHEETS[name]}.pdf"
                sheet = self._worksheet(replace(self._student, sheet=name), plan)
                key = sheets.key_document(replace(self._staff, sheet=name), keyed)
                if sheet.blocks:
                    yield self._add(f"worksheet{ending}", replace(sheet, mark=shape), name, "some")
                if key.blocks:
                    key = replace(key, mark=shape, kind=say(f"file.{name}_answers"))
                    yield self._add(f"answers{ending}", key, f"{name}_answers", "some")

    def _worksheet(self, edition: Edition, plan: Schedule) -> Document:
        return replace(sheets.sheet_document(edition, plan), qr=code_for_page(edition))

    def _cards(self) -> Iterator[Download]:
        student = self._student
        parts = {"cases": cards.cases(student), "tickets": cards.exit_ticket(student)}
        made = document(student, "cards", [block for part in parts.values() for block in part])
        for name in filter(parts.get, parts):
            use: Use = "pair" if name == "cases" else "each"
            yield self._add("cards.pdf", replace(made, layout="cards"), name, use, name)

    def _slides(self, plan: Schedule, keyed: Schedule) -> Iterator[Download]:
        stages = list(zip(plan.stages, keyed.stages, strict=True))
        which = sheets.plans_using(plan, self._student)
        for name, extension in (("slides", "pptx"), ("projector", "html")):
            blocks = slides(stages, self._student, self._staff, live=name == "projector")
            deck = replace(document(self._staff, name, blocks, which), layout="slides")
            yield self._add(f"{name}{plan.suffix}.{extension}", deck, name, "screen")

    def _guides(self) -> Iterator[Download]:
        staff = self._staff
        periods = replace(document(staff, "run_sheet", run_sheet(staff)), layout="pages")
        yield self._add("run-sheet.pdf", periods, "run_sheet", "teacher")
        whole = guide(replace(staff, sheet=None), with_content=False)
        yield self._add("teacher-guide.pdf", document(staff, "guide", whole), "guide", "some")
        if blocks := marking_sheet(staff):
            sheet = document(staff, "marking", blocks)
            sheet = replace(sheet, layout="pages", name_line=True, staff=False)
            yield self._add("marking-sheet.pdf", sheet, "marking", "each")

    def _moderation(self) -> Iterator[Download]:
        rubric = self._staff.lesson.rubric
        if rubric and rubric.criteria:
            for name, made in Kit(rubric, self._student, self._staff).documents():
                file = "moderation.html" if name == "moderation" else f"moderation-{name}.pdf"
                yield self._add(file, made, name, "meeting")

    def _add(self, file: str, made: Document, name: str, use: Use, part: str = "") -> Download:
        self.files[file] = made
        return Download(file, say(f"file.{name}"), use, say(f"about.{name}"), part)

    def _route(self, plan: Schedule, downloads: list[Download]) -> Route:
        own = [replace(d, part=plan.name) if d.file == "run-sheet.pdf" else d for d in downloads]
        times: dict[str, list[str]] = {}
        for period in range(len(plan.periods)):
            for stage, _, when in plan.clock(period):
                told = [plan.period_name(period), say("plan.when", times=when) if when else ""]
                times.setdefault(anchor(stage), []).append(", ".join(filter(None, told)))
        stages = [(name, "; ".join(each)) for name, each in times.items()]
        own.sort(key=lambda each: _ORDER.index(each.use))
        more = not any(each.file.endswith("-large.pdf") for each in own) and bool(plan.suffix)
        return Route(plan.name, plan.title, own, stages, more)


def stamp_of(sheets_and_keys: list[Document]) -> str:
    code = digest(repr([(each.title, each.blocks) for each in sheets_and_keys]).encode()).upper()
    return f"{code[:3]}-{code[3:6]}" if sheets_and_keys else ""
