"""One method for each kind of block."""

from dataclasses import replace
from typing import assert_never

from lessonpress.cache import Cache
from lessonpress.document import blocks as b
from lessonpress.writers.docx.lists import Lists, make_item
from lessonpress.writers.docx.markup import MILLIMETRE, Element
from lessonpress.writers.docx.package import WordPackage
from lessonpress.writers.docx.page_breaks import PAGE, height, introduces, join, lead_on
from lessonpress.writers.docx.paragraphs import Place, keep_with_next, paragraph, run, runs
from lessonpress.writers.docx.styles import STEP, TICK_BOX
from lessonpress.writers.docx.table_styles import BOX_PADDING
from lessonpress.writers.docx.tables import SHORT, data_tables, frame, natural_width
from lessonpress.writers.equations import equation, m
from lessonpress.writers.office import pixels_of
from lessonpress.writers.table_shape import lines_of

_ROLES = {"lead": "Lead", "small": "Small Print", "working": "Working"}
_BOXES = {"note": "Note Box", "answer": "Note Box", "example": "Example Box", "quote": "Quote Box"}
_TALLEST_PICTURE = 150 * MILLIMETRE


class Body:
    def __init__(self, package: WordPackage, cache: Cache) -> None:
        self._package, self._cache = package, cache
        self.lists = Lists()

    def blocks(self, blocks: b.Blocks, place: Place) -> list[Element]:
        made = []
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            made += self._block(block, place)
            if introduces(block, following):
                lead_on(made[-1])
        return made

    def _block(self, block: b.Block, place: Place) -> list[Element]:
        match block:
            case b.Section():
                return self._section(block, place)
            case b.Paragraph():
                left = place.indent + (STEP // 2 if block.role == "working" else 0)
                style = _ROLES.get(block.role, place.text)
                return [paragraph(style, *self._runs(block.line), left=left)]
            case b.BulletList():
                return self._list(block, place)
            case b.Table():
                return self._table(block, place)
            case b.Figure():
                return self._figure(block, place)
            case b.Formula():
                displayed = m("oMathPara", equation(block.maths))
                return [paragraph("Formula", displayed, left=place.indent)]
            case b.Code():
                return [paragraph("Code", run(block.text.rstrip("\n")), left=place.indent)]
            case b.Callout():
                return [self._callout(block, place)]
            case b.Question():
                return self._question(block, place, part=False)
            case b.AnswerSpace():
                return self._answer_space(block, place)
            case b.Interactive():
                made = self.blocks(block.paper, place)
                return join(made) if height(block.paper) < PAGE * 2 / 3 else made
            case _:
                assert_never(block)

    def _runs(self, line: b.Line) -> list[Element]:
        return list(runs(line, self._package))

    def _section(self, section: b.Section, place: Place) -> list[Element]:
        title = self._runs(section.title)
        if section.aside:
            title.append(run(f"\t{section.aside}", "Marks"))
        heading = paragraph(f"Heading {min(place.level, 6)}", *title, left=place.indent)
        return [heading, *self.blocks(section.blocks, replace(place, level=place.level + 1))]

    def _list(self, items: b.BulletList, place: Place) -> list[Element]:
        style = "List Bullet" if items.start is None else "List Number"
        numbering = self.lists.add(items.start, place)
        within = replace(place.indented("List Continue"), lists=place.lists + 1)
        made = []
        for item in items.items:
            opening, rest = _opened(item)
            first = paragraph(style, *self._runs(opening))
            make_item(first, *numbering)
            made += [first, *self.blocks(rest, within)]
        return join(made) if height([items]) < 9 else made

    def _caption(self, caption: b.Line, place: Place) -> list[Element]:
        return [paragraph("Caption", *self._runs(caption), left=place.indent)] if caption else []

    def _table(self, table: b.Table, place: Place) -> list[Element]:
        return [*self._caption(table.caption, place), *data_tables(table, place, self._package)]

    def _figure(self, figure: b.Figure, place: Place) -> list[Element]:
        pixels = pixels_of(figure.picture, self._cache)
        if isinstance(figure.picture, b.Image):
            width = place.room * figure.picture.share // 100
        else:
            width = min(round(20 * pixels.width), place.room)
        picture = self._package.picture(pixels, width, _TALLEST_PICTURE)
        caption = self._caption(figure.caption, place)
        table = figure.table if figure.print_table else None
        taken = width + STEP // 2
        if table and lines_of(table) <= SHORT and natural_width(table) <= place.room - taken:
            beside = Place(place.room - taken)
            cells = [
                (taken, [paragraph("Figure", picture)]),
                (beside.width, data_tables(table, beside, self._package)),
            ]
            # LibreOffice keeps a row with what follows only if the row may split.
            whole = 14 * lines_of(table) > pixels.height
            return [*caption, frame("Side by Side", cells, place.indent, whole)]
        drawn = paragraph("Figure", picture, left=place.indent)
        keep_with_next(drawn, table is not None and lines_of(table) <= SHORT)
        return [*caption, drawn, *(data_tables(table, place, self._package) if table else [])]

    def _callout(self, callout: b.Callout, place: Place) -> Element:
        text = "Quote" if callout.role == "quote" else "Callout"
        within = Place(max(place.room - 2 * BOX_PADDING, 4 * STEP), text=text, level=place.level)
        title = [paragraph("Callout Title", run(callout.title))] if callout.title else []
        content = [*title, *self.blocks(callout.blocks, within)]
        # Word would take a kept first paragraph to mean that the whole box stays with what follows.
        for each in content:
            keep_with_next(each, False)
        style, whole = _BOXES.get(callout.role, "Prompt Box"), height(callout.blocks) < PAGE / 3
        return frame(style, [(place.room, content)], place.indent, whole)

    def _question(self, question: b.Question, place: Place, *, part: bool) -> list[Element]:
        opening, rest = _opened(question.blocks)
        within = place.indented("Part Text" if part else "Question Text")
        marks = f"[{question.marks}]".replace(" ", "\u00a0")
        asked = paragraph(
            "Question Part" if part else "Question",
            run(f"{question.label}\t", "Label"),
            *self._runs(opening),
            *([run(f"  {marks}", "Marks")] if question.marks else []),
            left=within.indent,
        )
        made = [asked, *self.blocks(rest, within)]
        if height(question.blocks) < PAGE:
            join(made)
        if question.parts:
            lead_on(made[-1])
        elif len(made) == 1:
            keep_with_next(asked, False)
        for each in question.parts:
            made += self._question(each, within, part=True)
        return made

    def _answer_space(self, space: b.AnswerSpace, place: Place) -> list[Element]:
        part = "Part " if place.text == "Part Text" else ""
        left = place.indent + TICK_BOX
        made = [paragraph(f"{part}Option", *each, left=left) for each in self._options(space)]
        made += [paragraph(f"{part}Writing Line", left=place.indent) for _ in range(space.lines)]
        if space.slot:
            made.append(paragraph("Short Answer", run(f"\t{space.slot} "), run("\t", "Blank")))
        if made:
            keep_with_next(made[-1], False)
        return made

    def _options(self, space: b.AnswerSpace) -> list[list[Element]]:
        """The runs of each line. Short options share one."""
        shared = sum(len(b.plain_text(option)) + 8 for option in space.options) < 70
        lines: list[list[Element]] = []
        for index, option in enumerate(space.options):
            box = run("☒" if index in space.ticked else "☐", "Tick Box")
            if shared and lines:
                lines[0] += [run(2 * "\u2003"), box, run("\u2002"), *self._runs(option)]
            else:
                lines.append([box, run("\t"), *self._runs(option)])
        return lines


def _opened(blocks: b.Blocks) -> tuple[b.Line, b.Blocks]:
    """The words that go beside a label or a bullet, and the blocks that go under them."""
    if blocks and isinstance(blocks[0], b.Paragraph):
        return blocks[0].line, blocks[1:]
    return (), blocks
