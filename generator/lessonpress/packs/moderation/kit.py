"""The three documents of the kit."""

import json
from collections.abc import Iterator
from typing import Any

from lessonpress.document.blocks import (
    Block,
    Callout,
    Document,
    Interactive,
    Paragraph,
    Section,
    Table,
    line,
    note,
    plain_text,
    section,
)
from lessonpress.packs.edition import Edition
from lessonpress.packs.front import document
from lessonpress.packs.moderation import forms
from lessonpress.packs.moderation.brief import brief
from lessonpress.packs.moderation.commentary import commentary
from lessonpress.packs.moderation.evidence import tags
from lessonpress.packs.moderation.samples import Sample, response, samples
from lessonpress.sources import digest
from lessonpress.spec.assessment import Rubric
from lessonpress.theme import say

_MOST_CORE_WORDS = 1000
"""What can be read twice and judged in the agenda's ten minutes."""


class Kit:
    def __init__(self, rubric: Rubric, student: Edition, staff: Edition) -> None:
        self._rubric, self._staff = rubric, staff
        self._brief = brief(rubric, student, staff)
        self._samples = samples(staff)
        self._core = [each for each in self._samples if each.core]
        self._plain: dict[str, list[Block]] = {}
        self._marked: dict[str, list[Block]] = {}
        for sample in self._samples:
            shown = response(sample.exemplar, staff)
            self._plain[sample.id] = [Callout("quote", shown.blocks)]
            self._marked[sample.id] = commentary(sample, shown, rubric)
        self._check_length()

    def documents(self) -> Iterator[tuple[str, Document]]:
        """By the name of each one's words. With no exemplars there is only the page."""
        typed = json.dumps([self._rubric_as_typed(), [each.id for each in self._samples]])
        code = say("kit.code", code=digest(typed.encode())[:4].upper())
        if self._samples:
            yield "samples", document(self._staff, "samples", self._blind(), code)
            yield "commentary", document(self._staff, "commentary", self._commentary(), code)
        yield "moderation", document(self._staff, "moderation", self._page(code), code)

    def _blind(self) -> list[Block]:
        """No judgement goes into it, beyond the choice of a core set."""
        return [
            Paragraph(line(say("kit.how"))),
            *self._brief,
            *self._sets(self._plain),
            *forms.recording_sheet(self._samples, self._rubric),
        ]

    def _labellers(self) -> Iterator[str]:
        """Who gave the levels, and to which samples if it was not to all."""
        for sentence in dict.fromkeys(each.labelled for each in self._samples if each.labelled):
            own = [each.label for each in self._samples if each.labelled == sentence]
            yield sentence if len(own) == len(self._samples) else f"{', '.join(own)}: {sentence}"

    def _commentary(self) -> list[Block]:
        """The first page has no level on it, so that the chair can judge blind too."""
        titles = [each.title for each in self._rubric.criteria.values()]
        rows = [
            [forms.named(sample), *(line(level) for level in self._levels(sample).values())]
            for sample in self._samples
        ]
        tagged = [
            line(f"{tag} {title}".strip())
            for tag, title in zip(tags(len(titles)), titles, strict=True)
        ]
        told = " ".join([*self._labellers(), say("kit.marks", count=len(titles))])
        summary: list[Block] = [
            Paragraph(line(told), "lead"),
            Table([line(say("moderation.item")), *tagged], rows),
        ]
        return [
            *forms.agenda(),
            *forms.comparison_grid(self._core, self._rubric),
            Section(line(say("kit.reference")), summary, "reference", page="new"),
            *self._sets(self._marked),
            *forms.sign_off(self._core, self._rubric),
        ]

    def _sets(self, blocks: dict[str, list[Block]]) -> list[Block]:
        def lot(is_core: bool) -> list[Block]:
            own = (each for each in self._samples if each.core == is_core)
            return [
                Section(line(each.label), blocks[each.id], aside=each.origin, page="whole")
                for each in own
            ]

        return [*section(say("kit.core"), lot(True)), *section(say("kit.further"), lot(False))]

    def _page(self, code: str) -> list[Block]:
        notes = [note("brief", self._brief), note("agenda", forms.agenda())]
        for sample in self._samples:
            notes.append(note(f"plain-{sample.id}", self._plain[sample.id]))
            notes.append(note(f"marked-{sample.id}", self._marked[sample.id]))
        for row, criterion in enumerate(self._rubric.criteria.values()):
            for rank, level in enumerate(self._rubric.ranked):
                wording = self._staff.prose.line(criterion.descriptors.get(level))
                notes.append(note(f"descriptor-{row}-{rank}", [Paragraph(wording)]))
        data = {
            "lesson": self._staff.identity,
            "code": code,
            "rubric": self._rubric_as_typed(),
            "samples": [
                {
                    "id": each.id,
                    "label": each.label,
                    "origin": each.origin,
                    "labelled": each.labelled,
                    "core": each.core,
                    "reference": self._levels(each),
                }
                for each in self._samples
            ],
        }
        return [Interactive("moderation", [], data=data, notes=notes)]

    def _levels(self, sample: Sample) -> dict[str, str]:
        judged = sample.exemplar.judgements
        return {
            name: judged[name].level if name in judged else "" for name in self._rubric.criteria
        }

    def _rubric_as_typed(self) -> dict[str, Any]:
        """Moderators' files hold this, so it must not change with Lessonpress's own formatting."""
        ranked = self._rubric.ranked
        criteria = [
            {
                "id": name,
                "title": each.title,
                "descriptors": [" ".join(each.descriptors.get(n, "").split()) for n in ranked],
            }
            for name, each in self._rubric.criteria.items()
        ]
        return {"levels": ranked, "criteria": criteria}

    def _check_length(self) -> None:
        words = len(plain_text([self._plain[each.id] for each in self._core]).split())
        if words > _MOST_CORE_WORDS:
            fact = f"the core set has {words:,} words, too many to judge in a 30-minute meeting"
            hint = f"Keep it to {_MOST_CORE_WORDS:,}: mark shorter exemplars 'core: true'."
            self._staff.report.warn(self._staff.lesson.place("exemplars"), fact, hint)
