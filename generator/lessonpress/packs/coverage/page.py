"""The coverage map as a document."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from lessonpress.curricula.framework import Statement
from lessonpress.document.blocks import (
    Block,
    Callout,
    Document,
    Figure,
    Imprint,
    Line,
    Paragraph,
    Span,
    Table,
    line,
    section,
)
from lessonpress.packs import attribution
from lessonpress.packs.coverage.drawing import Stop, prerequisite_map
from lessonpress.packs.coverage.order import Earlier, Outlines, pathways
from lessonpress.packs.coverage.outline import restored
from lessonpress.packs.coverage.tally import BandRows, Row, Tally
from lessonpress.packs.curriculum import small, stacked
from lessonpress.theme import say

_LONGEST_ASIDE = 45


@dataclass(frozen=True)
class Coverage:
    outlines: Outlines
    earlier: Earlier
    tally: Tally

    @property
    def is_empty(self) -> bool:
        return not (self.tally.covered or self.tally.unused or any(self.earlier.values()))


def coverage_document(coverage: Coverage, imprint: Imprint, linked: Collection[str]) -> Document:
    """`linked` has the lessons whose pages are there to link to."""
    tally = coverage.tally
    names = {
        name: line(each["title"], link=f"{name}/index.html" if name in linked else "")
        for name, each in coverage.outlines.items()
    }
    covered = [block for row in tally.covered for block in _covered(row, names)]
    glance = [*_glance(tally), *_without_codes(coverage)]
    blocks = [
        Callout("note", [Paragraph(line(each)) for each in notices(tally)]),
        *section(say("coverage.glance"), glance, "glance"),
        *section(say("coverage.covered"), _introduced("covered", covered), "covered"),
        *section(say("coverage.gaps"), _introduced("gaps", _gaps(tally.taught)), "gaps"),
        *section(say("coverage.sources"), _sources(tally), "sources"),
        *section(say("coverage.order"), _order(coverage, names), "order"),
    ]
    return Document(imprint, imprint.course, say("coverage.title"), blocks, staff=True)


def notices(tally: Tally) -> list[str]:
    """That it is partial, when it was checked, and that nobody endorses it."""
    dates = sorted(each["checked"] for row in tally.covered for _, each in row.uses)
    given = list(filter(None, dates))
    if not given:
        checked = say("coverage.never_checked" if dates else "coverage.no_codes")
    else:
        checked = say("coverage.checked", count=len(set(given)), first=given[0], last=given[-1])
    if given and given != dates:
        checked += f" {say('coverage.undated', count=len(dates) - len(given))}"
    return [say("coverage.partial"), checked, say("coverage.not_endorsed")]


def summary_of(row: Row) -> Line:
    return line(row.summary) if isinstance(row.summary, str) else restored(row.summary)


def _header(*names: str) -> list[Line]:
    return [line(say(f"coverage.{name}")) for name in names]


def _introduced(name: str, blocks: list[Block]) -> list[Block]:
    return [Paragraph(line(say(f"coverage.{name}_about")), "lead"), *blocks] if blocks else []


def _band_name(band: BandRows) -> str:
    names = (band.subject or band.framework.title, attribution.band_label(band.years))
    return ", ".join(filter(None, names))


def _glance(tally: Tally) -> list[Block]:
    blocks: list[Block] = []
    for title, group in groupby(tally.bands, lambda band: band.framework.title):
        by_band: dict[str, list[Row]] = defaultdict(list)
        for band in sorted(group, key=lambda each: not each.covered):
            rest = say("coverage.other_years", subject=band.subject or title)
            by_band[_band_name(band) if band.covered else rest] += band.rows
        rows = [[line(name), *_counts(codes)] for name, codes in by_band.items()]
        header = _header("band", "codes", "cited", "uncited")
        blocks.append(Table(header, rows, line(title), (49, 15, 18, 18)))
    if tally.own:
        codes = ", ".join(row.statement.code for row in tally.own)
        blocks.append(Paragraph(line(say("curriculum.unknown", count=len(tally.own), codes=codes))))
    for each in tally.unused:
        blocks.append(Paragraph(line(say("coverage.unused", title=each.title))))
    return blocks


def _counts(rows: Sequence[Row]) -> list[Line]:
    cited = sum(bool(row.uses) for row in rows)
    return [line(str(count)) for count in (len(rows), cited, len(rows) - cited)]


def _without_codes(coverage: Coverage) -> list[Block]:
    titles = [each["title"] for _, each in sorted(coverage.outlines.items()) if not each["cited"]]
    if not (titles and coverage.tally.covered):
        return []
    return [Paragraph(line(say("coverage.without_codes", titles="; ".join(titles))))]


def _covered(row: Row, names: dict[str, Line]) -> list[Block]:
    statement, rows = row.statement, []
    for lesson_id, each in row.uses:
        date = say("curriculum.checked", date=each["checked"]) if each["checked"] else ""
        cells = [
            names[lesson_id],
            stacked(restored(each["evidence"]), line(date)),
            line("; ".join(each["criteria"])),
            stacked(*map(line, each["exemplars"])),
        ]
        rows.append([cell or line(say("coverage.none")) for cell in cells])
    asks = attribution.quoted(statement.wording) or attribution.summarised(summary_of(row))
    blocks: list[Block] = [Paragraph(asks, "lead")] if asks else []
    blocks.append(
        Table(_header("lesson", "evidence", "criterion", "exemplar"), rows, shares=(20, 35, 18, 27))
    )
    band, own = attribution.band_label(statement.years), row.uses[0][1]["framework"]
    facts = [band, _strand(statement)] if row.framework else [own]
    aside = " · ".join(each for each in facts if 0 < len(each) <= _LONGEST_ASIDE)
    return section(statement.code, blocks, aside=aside)


def _strand(statement: Statement) -> str:
    return statement.strand.rpartition(" / ")[2]


def _gaps(bands: Sequence[BandRows]) -> list[Block]:
    blocks: list[Block] = []
    several = len({band.framework.name for band in bands}) > 1
    unworded = [b for b in bands if b.gaps and not any(row.statement.wording for row in b.rows)]
    for band in bands:
        whose = f"{band.framework.title}: " if several and band.subject else ""
        aside = say("coverage.share", part=len(band.gaps), whole=len(band.rows))
        blocks += section(whose + _band_name(band), [_gaps_in(band.gaps)], aside=aside)
        if unworded and band is unworded[-1]:
            blocks += small([line(say("coverage.no_wording"))])
    return blocks


def _gaps_in(gaps: Sequence[Statement]) -> Block:
    """A row for each code that has wording to show, and otherwise one for each strand."""
    if not gaps:
        return Paragraph(line(say("coverage.no_gaps")))
    if any(each.wording for each in gaps):
        dash = line("–")
        rows = [
            [line(s.code), attribution.quoted(s.wording) or dash, line(_strand(s)) or dash]
            for s in gaps
        ]
        return Table(_header("code", "wording", "strand"), rows)
    strands = defaultdict(list)
    for each in gaps:
        strands[_strand(each) or say("coverage.no_strand")].append(each.code)
    rows = [[line(strand), line(", ".join(codes))] for strand, codes in strands.items()]
    return Table(_header("strand", "uncited"), rows, shares=(38, 62))


def _order(coverage: Coverage, names: dict[str, Line]) -> list[Block]:
    outlines, earlier = coverage.outlines, coverage.earlier
    found = pathways(earlier, outlines)
    linked = [each for each in found if len(each) > 1]
    if not linked:
        return [Paragraph(line(say("coverage.no_order")))]
    numbers = {name: number for number, name in enumerate(chain(*linked), 1)}

    def stop(name: str) -> Stop:
        after = sorted(numbers[each] for each in earlier[name])
        told = say("coverage.after", numbers=", ".join(map(str, after))) if after else ""
        note = " · ".join(filter(None, [told, outlines[name]["year"]]))
        return Stop(numbers[name], outlines[name]["title"], note, after)

    def entry(name: str) -> Line:
        return [Span(f"{numbers[name]}. "), *names[name]]

    def comes_after(name: str) -> Line:
        entries = map(entry, sorted(earlier[name], key=numbers.__getitem__))
        return stacked(*entries) or line(say("coverage.first"))

    rows = [[entry(name), comes_after(name)] for name in numbers]
    pictures = prerequisite_map([[stop(name) for name in each] for each in linked])
    blocks: list[Block] = [*map(Figure, pictures)]
    blocks.append(Table(_header("lesson", "comes_after"), rows, line(say("coverage.in_words"))))
    if alone := [outlines[each[0]]["title"] for each in found if len(each) == 1]:
        blocks.append(Paragraph(line(say("coverage.alone", titles="; ".join(alone)))))
    return _introduced("order", blocks)


def _sources(tally: Tally) -> list[Block]:
    catalogues = {each.framework.title: each.framework.catalogue for each in tally.taught}
    dated = [
        line(say("coverage.listed", title=title, date=catalogue.listed))
        for title, catalogue in catalogues.items()
        if catalogue
    ]
    return small([*dated, *attribution.attributions(tally.printed())])
