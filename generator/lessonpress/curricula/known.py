"""Every curriculum that a course can cite."""

from functools import lru_cache
from pathlib import PurePosixPath

from lessonpress.curricula.catalogue import catalogues
from lessonpress.curricula.framework import Framework, Imported, Statement
from lessonpress.curricula.store import read_store
from lessonpress.problems import Place, Report
from lessonpress.sources import Sources


def known_frameworks(sources: Sources, report: Report) -> dict[str, Framework]:
    known = {name: framework_of(name, Imported()) for name in catalogues()}
    for file in sources.curriculum_files:
        name = PurePosixPath(file).stem.lower()
        with report.catching():
            known[name] = _stored(name, sources.read(file), sources.place(file))
    return known


def framework_of(name: str, imported: Imported) -> Framework:
    """Where an import leaves out a code's years, subject or strand, the catalogue gives them."""
    catalogue = catalogues().get(name)
    codes = {each.key: each for each in catalogue.statements} if catalogue else {}
    for each in (statement for statement in imported.statements if statement.code):
        listed = codes.get(each.key)
        if listed and not (each.years and each.subject and each.strand):
            whole = Statement(*(own or fact for own, fact in zip(each, listed, strict=True)))
            each = whole if each.edited else whole._replace(seal=whole.fresh_seal)
        codes[each.key] = each
    return Framework(name, catalogue, imported, codes)


@lru_cache(16)
def _stored(name: str, content: bytes, place: Place) -> Framework:
    """One process presses many lessons."""
    return framework_of(name, read_store(content, place))
