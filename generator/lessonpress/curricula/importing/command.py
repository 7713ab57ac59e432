"""`lessonpress curriculum import`: reads the file, settles whose it is, and writes it once."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lessonpress.curricula.catalogue import catalogues
from lessonpress.curricula.framework import LINK, Catalogue, Imported, Source, Statement
from lessonpress.curricula.importing.case import read_case
from lessonpress.curricula.importing.merge import merged_source, merged_statements
from lessonpress.curricula.importing.reading import Reading, one_line
from lessonpress.curricula.importing.tables import read_csv
from lessonpress.curricula.importing.workbook import read_workbook
from lessonpress.curricula.known import known_frameworks
from lessonpress.curricula.store import read_store, store_bytes
from lessonpress.problems import Place, ProblemError, Report, UsageError, refuse
from lessonpress.sources import LARGEST_FILE, Sources
from lessonpress.spec.values import NAME, NAME_HINT, slug

_READERS = {".xlsx": read_workbook, ".json": read_case}
_READERS |= dict.fromkeys((".csv", ".tsv", ".txt"), read_csv)
_COUNTED = {
    "new": "new",
    "changed": "changed",
    "same": "unchanged",
    "edited": "kept as you edited them",
    "other": "kept from earlier imports",
}


@dataclass(frozen=True)
class Request:
    file: Path
    name: str
    title: str
    attribution: str
    licence: str
    link: str
    replace: bool


def import_curriculum(sources: Sources, request: Request, report: Report) -> str:
    """Returns what to tell the user. If it fails, the course is as it was."""
    _check(request)
    reading, file = _read(request.file, report), one_line(request.file.name)
    name = request.name.lower() or _name(reading, request.file)
    stored = {Path(each).stem.lower(): each for each in sources.curriculum_files}
    target, old = stored.get(name, f"curricula/{name}.json"), Imported()
    if name in stored and not request.replace:
        old = read_store(sources.read(target), sources.place(target))

    new = [_as_catalogued(each, catalogues().get(name)) for each in reading.statements.values()]
    given = Source(one_line(request.attribution), one_line(request.licence), request.link)
    source = merged_source(old.sources.get(file), reading.source, given)
    statements, counts = merged_statements(old, new, file, source, report)
    used = {each.source for each in statements}
    credited = {**old.sources, file: source}.items()
    kept = {n: each for n, each in credited if n in used or each.seal != each.fresh_seal}
    own_title = "" if name in catalogues() else reading.title or one_line(request.file.stem)
    title = one_line(request.title) or old.title or own_title
    _warn_of_clashes(name, new, sources, Place(str(request.file)), report)
    _write(sources, target, Imported(title, kept, statements))
    return _closing(name, new, counts, kept.get(file), sources.root / target)


def _check(request: Request) -> None:
    if not request.file.is_file():
        raise UsageError(f"there is no file {request.file}")
    if request.file.suffix.lower() not in _READERS:
        raise UsageError(f"{request.file} cannot be imported. Save it as .xlsx, .csv or .json.")
    if request.name and not re.fullmatch(NAME, request.name):
        raise UsageError(f"--name cannot be '{request.name}'. {NAME_HINT}")
    if request.link and not LINK.fullmatch(request.link):
        raise UsageError("--link needs the address of a web page, starting with https://")


def _read(file: Path, report: Report) -> Reading:
    place, reading = Place(str(file)), Reading(report)
    if file.stat().st_size > LARGEST_FILE:
        hint = "Import only the subjects that you teach."
        raise refuse(place, "this file is over the limit of 25 MB", hint)
    _READERS[file.suffix.lower()](file.read_bytes(), place, reading)
    if report.failed:
        raise ProblemError
    if not reading.statements:
        raise refuse(place, "this file has no statement with a code", "Check that it is complete.")
    return reading


def _name(reading: Reading, file: Path) -> str:
    """A catalogue's, if most of the codes are its own."""
    codes = [each for each in reading.statements.values() if each.code]
    for name, catalogue in catalogues().items():
        listed = {each.key for each in catalogue.statements}
        subjects = {"", *(each.subject.lower() for each in catalogue.statements)}
        own: list[object] = [
            each.key in listed or re.fullmatch(catalogue.unlisted, each.key)
            for each in codes
            # A school may well number another subject as we number this one.
            if catalogue.official_codes or each.subject.lower() in subjects
        ]
        own += (re.fullmatch(catalogue.standard_shape, each) for each in reading.labels)
        if 2 * sum(map(bool, own)) > len(codes) + len(reading.labels):
            return name
    name = slug(reading.title or file.stem)[:60].strip("-") or "curriculum"
    return f"{name}-own" if name in catalogues() else name


def _as_catalogued(statement: Statement, catalogue: Catalogue | None) -> Statement:
    spellings = catalogue.spellings if catalogue else {}
    return statement._replace(code=spellings.get(statement.key, statement.code))


def _warn_of_clashes(
    name: str, new: Sequence[Statement], sources: Sources, place: Place, report: Report
) -> None:
    for other in known_frameworks(sources, Report()).values():
        shared = [each.code for each in new if each.code and other.find(each.code)]
        if shared and other.name != name:
            fact = f"'{other.name}' has {len(shared)} of these codes too, such as {shared[0]}"
            hint = (
                "A lesson that cites one must name its 'framework'. If this is the same"
                f" curriculum, delete {name}.json and import with --name {other.name}."
            )
            report.warn(place, fact, hint)


def _write(sources: Sources, target: str, imported: Imported) -> None:
    path, content = sources.root / target, store_bytes(imported)
    if len(content) > LARGEST_FILE:
        hint = "Import fewer subjects, or use --replace."
        raise refuse(sources.place(target), "this would go over the limit of 25 MB", hint)
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _closing(
    name: str, new: Sequence[Statement], counts: Counter[str], source: Source | None, path: Path
) -> str:
    codes = [each for each in new if each.code]
    totals = {
        "Codes": len(codes),
        "Codes with no wording": sum(not each.wording for each in codes),
        "Achievement standards": len(new) - len(codes),
    }
    lines = [f"Imported into {path}, as the framework '{name}'."]
    lines += [f"  {what}: {count:,}" for what, count in totals.items() if count]
    if counts["new"] != counts.total():
        told = (f"{counts[key]:,} {words}" for key, words in _COUNTED.items() if counts[key])
        lines.append(f"  {', '.join(told)}")
    credit = ("attribution", "licence", "link") if source else ()
    missing = [f"--{key}" for key in credit if not getattr(source, key)]
    if missing and any(each.wording for each in new):
        lines.append(f"To credit the wording in full, import it again with {', '.join(missing)}.")
    return "\n".join(lines)
