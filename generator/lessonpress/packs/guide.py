"""The teacher's guide. The staff page is the same, with each stage's content and answers."""

from dataclasses import replace

from lessonpress.document.blocks import Block, Code, Paragraph, line, section
from lessonpress.packs import cards, overview, rubric
from lessonpress.packs.conventions import conventions
from lessonpress.packs.curriculum import curriculum_links
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.plans import number_ranges, timings
from lessonpress.packs.rows_left_out import rows_left_out
from lessonpress.packs.stages import anchor, stage_content, teacher_prompts
from lessonpress.theme import say

_BEFORE = (
    "background",
    "misconceptions",
    "preparation",
    "materials",
    "entry_check",
    "grouping",
    "safety",
)
_ADAPTING = ("one_projector", "no_devices", "support", "extension", "alternatives")


def guide(edition: Edition, *, with_content: bool) -> list[Block]:
    plans, kit = timings(edition), _kit(edition)
    assessment = [*_titled_notes(("evidence",), edition), *rubric.rubric(edition)]
    adapting = [*_titled_notes(_ADAPTING, edition), *_versions(edition)]
    return [
        *overview.summary(edition),
        *overview.objectives(edition),
        *overview.prerequisites(edition),
        *overview.following(edition),
        *overview.vocabulary(edition),
        *section(say("guide.before"), _titled_notes(_BEFORE, edition), "preparing"),
        *section(say("guide.plans"), _introduced("timing", plans, edition), "plans"),
        *section(say("guide.stages"), _stages(edition, with_content), "stages"),
        *section(say("kind.cards"), cards.answers(edition) if with_content else [], "cards"),
        *section(say("guide.adapting"), adapting, "adapting"),
        *section(say("guide.assessment"), assessment, "assessment"),
        *section(say("guide.moderation"), _introduced("moderation", kit, edition), "moderation"),
        *curriculum_links(edition),
        *conventions(edition),
        *rows_left_out(edition),
        *overview.claims(edition),
    ]


def _stages(edition: Edition, with_content: bool) -> list[Block]:
    blocks: list[Block] = []
    for stage in edition.lesson.stages:
        numbers = edition.numbers(stage)
        aside = say("stage.questions", count=len(numbers), numbers=number_ranges(numbers))
        body = teacher_prompts(stage, edition)
        if with_content:
            body += stage_content(stage, edition)
        blocks += section(stage.title, body, anchor(stage), aside if numbers else "")
    return blocks


def _versions(edition: Edition) -> list[Block]:
    command = f"lessonpress versions . {edition.results.files.lesson_id} --count 30"
    blocks: list[Block] = [Paragraph(line(say("versions.about")), "lead"), Code(command)]
    return section(say("versions.title"), blocks if edition.results.varied else [])


def _kit(edition: Edition) -> list[Block]:
    """It gives no sample and no level, since those who teach the lesson will judge them blind."""
    count = len(edition.lesson.exemplars)
    return [Paragraph(line(say("guide.kit", count=count)))] if count else []


def teacher_notes(name: str, edition: Edition) -> list[Block]:
    """The course's standing notes come first, then the lesson's own."""
    owners = (edition.course.teacher, edition.lesson.teacher)
    return exhibits([item for notes in owners if notes for item in getattr(notes, name)], edition)


def _titled_notes(names: tuple[str, ...], edition: Edition) -> list[Block]:
    return [
        block
        for name in names
        for block in section(say(f"notes.{name}"), _linked_notes(name, edition))
    ]


def _linked_notes(name: str, edition: Edition) -> list[Block]:
    """An entry check leads back to the lessons that teach what it checks."""
    notes = teacher_notes(name, edition)
    links = overview.links(edition.lesson.prerequisites, edition)
    if name == "entry_check" and notes and links:
        notes += [Paragraph(line(say("notes.not_ready")), "lead"), *links]
    return notes


def _introduced(name: str, blocks: list[Block], edition: Edition) -> list[Block]:
    """A standing note has no place in a lesson that lacks what it is about."""
    own = edition.lesson.teacher and getattr(edition.lesson.teacher, name)
    notes = teacher_notes(name, edition) if blocks or own else []
    if blocks and notes and isinstance(notes[-1], Paragraph):
        notes[-1] = replace(notes[-1], role="lead")  # It stays on the page of what it introduces.
    return [*notes, *blocks]
