"""What stays on one page. Word lays the pages out, so heights here are estimates."""

from lessonpress.document import blocks as b
from lessonpress.kernel.scene import Scene
from lessonpress.writers.docx.markup import Element, W
from lessonpress.writers.docx.paragraphs import keep_with_next
from lessonpress.writers.docx.tables import SHORT
from lessonpress.writers.table_shape import lines_of

PAGE = 52
"""Lines of text."""


def height(blocks: b.Blocks) -> float:
    return sum(map(_height, blocks))


def introduces(block: b.Block, following: b.Block | None) -> bool:
    """Words stay with their figure, table or formula, and starter code with its lines."""
    if isinstance(block, b.Paragraph):
        return isinstance(following, b.Figure | b.Table | b.Formula | b.AnswerSpace)
    return isinstance(block, b.Code) and isinstance(following, b.AnswerSpace)


def join(made: list[Element]) -> list[Element]:
    for each in made[:-1]:
        lead_on(each)
    return made


def lead_on(made: Element) -> None:
    """Keeps a paragraph or a table with what follows: of a long table, only its last row."""
    long = made.tag == W + "tbl" and len(made.findall(W + "tr")) > SHORT + 1
    keep_with_next(made[-1] if long else made)


def _height(block: b.Block) -> float:
    match block:
        case b.Paragraph():
            return 1.5 + sum(len(each.text) / 100 + each.text.count("\n") for each in block.line)
        case b.Section() | b.Callout():
            return 2 + height(block.blocks)
        case b.Question():
            return height([*block.blocks, *block.parts])
        case b.Interactive():
            return height(block.paper)
        case b.BulletList():
            return sum(map(height, block.items))
        case b.Table():
            return 3 + 1.4 * lines_of(block)
        case b.Figure(picture=picture, table=table):
            if isinstance(picture, Scene):
                drawn = 5 + picture.y.length / 13
            else:
                drawn = min(0.38 * picture.share * picture.height / picture.width, 33)
            return max(drawn, _height(table) if table and block.print_table else 0)
        case b.Code():
            return 2 + 0.85 * block.text.count("\n")
        case b.AnswerSpace():
            return 1.5 * len(block.options) + 1.75 * block.lines + 2 * bool(block.slot)
        case b.Formula():
            return 3
