"""A `large_run` block. Whatever it shows, it says what computed it."""

from dataclasses import replace
from functools import partial

from lessonpress.compute.large import views
from lessonpress.document.blocks import Block, Paragraph, line
from lessonpress.packs.edition import Edition
from lessonpress.packs.shown import figure_block, table_block
from lessonpress.spec.content import LargeResults


def large_results(item: LargeResults, edition: Edition) -> list[Block]:
    large = edition.results.large(item.name)
    blocks: list[Block] = []
    for part in item.show:
        if part == "results":
            blocks.append(table_block(views.results(large)))
            blocks += [Paragraph(line(each)) for each in [views.caution(large)] if each]
        elif part == "convergence":
            blocks.append(replace(figure_block(views.convergence(large)), print_table=False))
        else:
            for name in large.runs:
                drawn = large.cache.get((large.key, name), partial(views.density, large, name))
                blocks.append(figure_block(drawn))
    return [*blocks, Paragraph(line(views.source(large)), "small")]
