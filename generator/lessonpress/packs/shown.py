"""The kernel's tables, pictures and working as blocks, and the data that a block shows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lessonpress.compute.datasets import Loaded
from lessonpress.document.blocks import Block, Figure, Line, Paragraph, Table, line
from lessonpress.kernel import views as kernel
from lessonpress.kernel.algorithm import COMMON_WORDS
from lessonpress.kernel.words import Words, with_plurals
from lessonpress.packs.edition import Edition
from lessonpress.problems import Place, ProblemError, refuse
from lessonpress.spec import content
from lessonpress.spec.located import Text, text_at
from lessonpress.theme import say


def table_block(table: kernel.Table, caption: Line = ()) -> Table:
    rows = [[line(cell) for cell in row] for row in table.rows]
    return Table([line(cell) for cell in table.header], rows, caption or line(table.caption))


def figure_block(picture: kernel.Picture, caption: Line = ()) -> Figure:
    table = table_block(picture.table) if picture.table.rows else None
    return Figure(picture.scene, caption or line(picture.caption), table)


def passage_blocks(passages: Iterable[kernel.Passage]) -> list[Block]:
    blocks: list[Block] = []
    for passage in passages:
        opening = [*line(f"{passage.title}. ", bold=True), *line(passage.text)]
        blocks.append(Paragraph(opening, "lead" if passage.table or passage.lines else "body"))
        blocks += [Paragraph(line(each), "working") for each in passage.lines]
        blocks += [replace(table_block(passage.table), caption=())] if passage.table else []
    return blocks


def dropped_rows(loaded: Loaded) -> list[Block]:
    note = Paragraph(line(say("content.dropped", count=loaded.dropped)), "small")
    return [note] if loaded.dropped else []


def data_shown(item: content.View, edition: Edition) -> Loaded:
    if item.damaged:
        raise ProblemError
    if item.run and not item.data:
        return edition.results.planned(item.run).loaded
    if item.data and not (item.run or item.at or getattr(item, "kind", None)):
        return edition.results.loaded(item.data)
    hint = "Name a run, with any 'at' and 'kind'; or name a data set alone."
    raise refuse(item.place(), f"{item.NOUN} shows either a 'run' or some 'data'", hint)


def rows_numbered(numbers: Sequence[int], loaded: Loaded, place: Place) -> list[int]:
    count = len(loaded.data.rows)
    if numbers and max(numbers) > count:
        raise refuse(place, f"there is no row or point {max(numbers)}", f"Use 1 to {count}.")
    return [number - 1 for number in numbers]


def words_of(edition: Edition) -> Words:
    return with_plurals(COMMON_WORDS, edition.results.words)


def sources_shown(item: content.Item, edition: Edition) -> list[Text]:
    """The lesson's own data sets behind the one that a block shows."""
    results, run, data = edition.results, getattr(item, "run", None), getattr(item, "data", None)
    if run in results.runs:
        data = results.data_of(run)
    sources = results.loaded(data).sources if data in results.data else ()
    return [text_at(name, item.place()) for name in sources]
