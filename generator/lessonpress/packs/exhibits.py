"""The content that students read and look at: text, figures, tables and worked examples."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lessonpress.compute import views
from lessonpress.compute.datasets import Loaded
from lessonpress.document.blocks import Block, Callout, Figure, Line, Paragraph, Table, line
from lessonpress.kernel import views as kernel
from lessonpress.kernel.algorithm import COMMON_WORDS
from lessonpress.kernel.axes import axes_over
from lessonpress.kernel.data import Data
from lessonpress.kernel.scatter import data_table, scatter
from lessonpress.kernel.scene import Scene, flat
from lessonpress.kernel.words import Words, with_plurals
from lessonpress.packs.edition import Edition
from lessonpress.problems import Place, ProblemError, refuse
from lessonpress.spec import content
from lessonpress.spec.located import Text
from lessonpress.theme import say

MOST_TABLE_ROWS = 1000


def exhibits(items: Iterable[content.Item], edition: Edition) -> list[Block]:
    blocks: list[Block] = []
    for item in filter(edition.shows, items):
        with edition.report.catching():
            blocks += _exhibit(item, edition)
    return blocks


def table_block(table: kernel.Table, caption: Line = ()) -> Table:
    rows = [[line(cell) for cell in row] for row in table.rows]
    return Table([line(cell) for cell in table.header], rows, caption or line(table.caption))


def data_block(loaded: Loaded, edition: Edition) -> list[Block]:
    return [table_block(data_table(loaded.data, _words(edition))), *dropped_rows(loaded)]


def figure_block(picture: kernel.Picture, caption: Line = ()) -> Figure:
    return Figure(picture.scene, caption or line(picture.caption), table_block(picture.table))


def _exhibit(item: content.Item, edition: Edition) -> Sequence[Block]:
    prose = edition.prose
    match item:
        case content.Prose():
            return prose.blocks(item.text)
        case content.Callout():
            return [Callout("note", prose.blocks(item.text), str(item.title or ""))]
        case content.Image():
            return [Figure(prose.image(item.file, item.alt, item.width), prose.line(item.caption))]
        case content.Grid():
            return [Figure(_grid(item), prose.line(item.caption))]
        case content.Figure():
            return _figure(item, edition)
        case content.Table():
            return _table(item, edition)
        case content.WorkedExample():
            return _worked_example(item, edition)
    raise TypeError(item)


def _figure(item: content.Figure, edition: Edition) -> list[Block]:
    loaded = _data_of(item, edition)
    if item.run:
        picture = edition.results.view(item.run, views.picture, item.at, item.run)
    elif not loaded.data.columns:
        raise refuse(item.place("data"), "this data has no numbers to plot", "Show it as a table.")
    else:
        picture = scatter(loaded.data, _words(edition))
    if not item.label_points:
        dots = [replace(d, labels=()) if d.role == "point" else d for d in picture.scene.dots]
        picture = replace(picture, scene=replace(picture.scene, dots=dots))
    if rows := _rows(item.ring, loaded, item.place("ring")):
        scene = picture.scene.ringed([flat(loaded.data.rows[row]) for row in rows])
        ringed = say("content.ringed", names=", ".join(map(loaded.data.name, rows)))
        picture = replace(
            picture, scene=replace(scene, description=f"{scene.description} {ringed}")
        )
    figure = figure_block(picture, edition.prose.line(item.caption))
    return [replace(figure, print_table=item.print_table), *dropped_rows(loaded)]


def _table(item: content.Table, edition: Edition) -> list[Block]:
    loaded = _data_of(item, edition)
    if item.run:
        table = edition.results.view(item.run, views.table, item.kind, item.at)
    else:
        table = data_table(loaded.data, _words(edition))
    if rows := _rows(item.points, loaded, item.place("points")):
        if not _has_row_per_point(table, loaded.data, _words(edition)):
            raise refuse(
                item.place("points"), "this table has no row per point", "Remove 'points'."
            )
        table = replace(table, rows=[table.rows[row] for row in rows])
    if len(table.rows) > MOST_TABLE_ROWS:
        fact = f"this table has {len(table.rows):,} rows, over the limit of {MOST_TABLE_ROWS:,}"
        raise refuse(item.place(), fact, "Choose some with 'points', or use 'kind: centres'.")
    if item.blank and not table.blanks:
        hint = "Show a step of a run after its start, or remove 'blank'."
        raise refuse(item.place("blank"), "this table has nothing to work out", hint)
    if item.blank and not edition.staff:
        table = table.blanked()
    return [table_block(table, edition.prose.line(item.caption)), *dropped_rows(loaded)]


def _has_row_per_point(table: kernel.Table, data: Data, words: Words) -> bool:
    firsts = [row[0] for row in table.rows]
    names = [data.name(row) for row in range(len(data.rows))]
    return firsts in (names, [row[0] for row in data_table(data, words).rows])


def _worked_example(item: content.WorkedExample, edition: Edition) -> list[Block]:
    rows = _rows(item.points, edition.results.planned(item.run).loaded, item.place("points"))
    blocks = working(item.run, edition, item.at, rows)
    return [Callout("example", blocks, say("content.worked_example"))]


def working(
    run: Text, edition: Edition, at: Sequence[Text] = (), rows: Sequence[int] = ()
) -> list[Block]:
    blocks: list[Block] = []
    for passage in edition.results.view(run, views.working, at, rows):
        opening = [*line(f"{passage.title}. ", bold=True), *line(passage.text)]
        blocks.append(Paragraph(opening, "lead" if passage.table or passage.lines else "body"))
        blocks += [Paragraph(line(each), "working") for each in passage.lines]
        blocks += [replace(table_block(passage.table), caption=())] if passage.table else []
    return blocks


def _grid(item: content.Grid) -> Scene:
    (left, right), (bottom, top) = item.x, item.y
    if min(right - left, top - bottom) < 1e-6 * max(1, abs(right), abs(top)):
        raise refuse(item.place(), "this grid has no area", "Write each range like [0, 10].")
    x, y = axes_over([str(each) for each in item.labels] or "xy", [(left, right), (bottom, top)])
    return Scene(x, y, say("content.grid", x=x, y=y))


def dropped_rows(loaded: Loaded) -> list[Block]:
    note = Paragraph(line(say("content.dropped", count=loaded.dropped)), "small")
    return [note] if loaded.dropped else []


def _data_of(item: content.View, edition: Edition) -> Loaded:
    if item.damaged:
        raise ProblemError
    if item.run and not item.data:
        return edition.results.planned(item.run).loaded
    if item.data and not (item.run or item.at or getattr(item, "kind", None)):
        return edition.results.loaded(item.data)
    hint = "Name a run, with any 'at' and 'kind'; or name a data set alone."
    raise refuse(item.place(), f"{item.NOUN} shows either a 'run' or some 'data'", hint)


def _rows(numbers: Sequence[int], loaded: Loaded, place: Place) -> list[int]:
    count = len(loaded.data.rows)
    if numbers and max(numbers) > count:
        raise refuse(place, f"there is no point {max(numbers)}", f"Use 1 to {count}.")
    return [number - 1 for number in numbers]


def _words(edition: Edition) -> Words:
    return with_plurals(COMMON_WORDS, edition.results.words)
