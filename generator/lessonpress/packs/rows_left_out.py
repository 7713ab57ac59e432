"""Tells the teacher of rows that `missing: drop` took, even from data that no block shows."""

from lessonpress.document.blocks import Block, Paragraph, line, section
from lessonpress.packs.edition import Edition
from lessonpress.theme import say


def rows_left_out(edition: Edition) -> list[Block]:
    results, specs = edition.results, edition.lesson.data
    counts = {n: results.loaded(n).dropped for n in results.data if specs[n].missing == "drop"}
    notes: list[Block] = [
        Paragraph(line(f"{specs[name].file or name}: {say('content.dropped', count=count)}"))
        for name, count in counts.items()
        if count
    ]
    return section(say("guide.dropped"), notes)
