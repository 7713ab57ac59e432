"""The content that students read and look at: text, figures, tables and worked examples."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lessonpress.compute import views
from lessonpress.compute.scope import bare
from lessonpress.document.blocks import Block, Callout, Figure
from lessonpress.kernel.axes import axes_over
from lessonpress.kernel.scatter import scatter
from lessonpress.kernel.scene import Scene, flat
from lessonpress.packs.charts import chart
from lessonpress.packs.edition import Edition
from lessonpress.packs.large_runs import large_results
from lessonpress.packs.shown import (
    data_shown,
    dropped_rows,
    figure_block,
    passage_blocks,
    rows_numbered,
    words_of,
)
from lessonpress.packs.tables import table
from lessonpress.problems import refuse
from lessonpress.spec import content
from lessonpress.spec.located import Text
from lessonpress.theme import say


def exhibits(items: Iterable[content.Item], edition: Edition) -> list[Block]:
    blocks: list[Block] = []
    for item in filter(edition.shows, items):
        with edition.report.catching():
            blocks += _exhibit(item, edition)
    return blocks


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
            return table(item, edition)
        case content.Chart():
            return chart(item, edition)
        case content.WorkedExample():
            return _worked_example(item, edition)
        case content.LargeResults():
            return large_results(item, edition)
    raise TypeError(item)


def _figure(item: content.Figure, edition: Edition) -> list[Block]:
    loaded = data_shown(item, edition)
    if item.run:
        picture = edition.results.view(item.run, views.picture, item.at, item.run, item.kind)
    elif not loaded.data.columns:
        raise refuse(item.place("data"), "this data has no numbers to plot", "Show it as a table.")
    else:
        picture = scatter(loaded.data, words_of(edition))
    if not item.label_points:
        dots = [replace(d, labels=()) if d.role == "point" else d for d in picture.scene.dots]
        picture = replace(picture, scene=replace(picture.scene, dots=dots))
    if rows := rows_numbered(item.ring, loaded, item.place("ring")):
        if picture.scene.bare or not loaded.data.columns:
            raise refuse(item.place("ring"), "this picture has no points to ring", "Remove 'ring'.")
        scene = picture.scene.ringed([flat(loaded.data.rows[row]) for row in rows])
        ringed = say("content.ringed", names=", ".join(map(loaded.data.name, rows)))
        picture = replace(
            picture, scene=replace(scene, description=f"{scene.description} {ringed}")
        )
    figure = figure_block(picture, edition.prose.line(item.caption))
    return [replace(figure, print_table=item.print_table), *dropped_rows(loaded)]


def _worked_example(item: content.WorkedExample, edition: Edition) -> list[Block]:
    results = edition.results
    if item.run in results.run_names or item.at or item.points:
        rows = rows_numbered(item.points, results.planned(item.run).loaded, item.place("points"))
        blocks = working(item.run, edition, item.at, rows)
    elif not (blocks := passage_blocks(results.working(bare(item.run), item.run.place))):
        hint = (
            "Give a run, some arithmetic, or a statistic that docs/expressions.md says has working."
        )
        raise refuse(item.run.place, f"'{item.run}' has no working to show", hint)
    return [Callout("example", blocks, say("content.worked_example"))]


def working(
    run: Text, edition: Edition, at: Sequence[Text] = (), rows: Sequence[int] = ()
) -> list[Block]:
    return passage_blocks(edition.results.view(run, views.working, at, rows))


def _grid(item: content.Grid) -> Scene:
    (left, right), (bottom, top) = item.x, item.y
    if min(right - left, top - bottom) < 1e-6 * max(1, abs(right), abs(top)):
        raise refuse(item.place(), "this grid has no area", "Write each range like [0, 10].")
    x, y = axes_over([str(each) for each in item.labels] or "xy", [(left, right), (bottom, top)])
    return Scene(x, y, say("content.grid", x=x, y=y))
