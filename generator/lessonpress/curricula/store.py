"""A course's `curricula/NAME.json`. Teachers keep and edit it, so format 1 must always open."""

import json
from collections.abc import Collection
from typing import Any

from lessonpress.curricula.framework import LINK, Imported, Source, Statement, place_in
from lessonpress.kernel.words import suggest
from lessonpress.problems import Place, refuse
from lessonpress.spec.located import Text, decode, text_at

FORMAT = 1
_AGAIN = "Mend it, or import the curriculum again with --replace."


def read_json(content: bytes, place: Place, hint: str) -> tuple[Any, Text]:
    """Its value, and its text."""
    file = text_at(decode(content, place), place)
    try:
        return json.loads(file), file
    except json.JSONDecodeError as error:
        at = Place(place.path, error.lineno, error.colno)
        raise refuse(at, f"this is not valid JSON: {error.msg.lower()}", hint) from None
    except (RecursionError, ValueError):
        raise refuse(place, "this is nested too deeply, or has too long a number", hint) from None


def read_store(content: bytes, place: Place) -> Imported:
    stored, file = read_json(content, place, _AGAIN)
    if not isinstance(stored, dict) or "format" not in stored:
        hint = "Move it out of this folder, then run: lessonpress curriculum import COURSE FILE"
        raise refuse(place, "this is not a curriculum that Lessonpress imported", hint)
    if stored.pop("format") != FORMAT:
        fact = f"this Lessonpress reads curricula of format {FORMAT} only"
        raise refuse(place_in(file, "format"), fact, "Upgrade Lessonpress.")
    sources, listed = stored.pop("sources", {}), stored.pop("statements", [])
    title = _texts(stored, ("title",), file).get("title", "")
    for key, value, kind in (("sources", sources, dict), ("statements", listed, list)):
        if not isinstance(value, kind):
            raise refuse(place_in(file, key), f"'{key}' has the wrong brackets", _AGAIN)
    credited = {name: Source(**_texts(s, Source._fields, file)) for name, s in sources.items()}
    for source in credited.values():
        if source.link and not LINK.fullmatch(source.link):
            fact = f"'{source.link}' is not the address of a web page"
            raise refuse(place_in(file, source.link), fact, "Start it with https://.")
    statements: dict[str, Statement] = {}
    for entry in listed:
        each = Statement(**_texts(entry, Statement._fields, file))
        if statements.setdefault(each.key, each) is not each:
            named = each.code or f"{each.subject} {each.years}"
            at = place_in(file, each.code or each.wording)
            raise refuse(at, f"'{named}' is here twice", "Keep one.")
    return Imported(title, credited, list(statements.values()), file)


def store_bytes(imported: Imported) -> bytes:
    """A line for each statement, so that one is easy to find, edit and compare."""

    def written(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    sources = (f"{written(n)}: {written(s._asdict())}" for n, s in imported.sources.items())
    statements = (written(each._asdict()) for each in imported.statements)
    parts = (
        f'"format": {FORMAT}',
        f'"title": {written(imported.title)}',
        '"sources": {\n    ' + ",\n    ".join(sources) + "\n  }",
        '"statements": [\n    ' + ",\n    ".join(statements) + "\n  ]",
    )
    return ("{\n  " + ",\n  ".join(parts) + "\n}\n").encode(errors="backslashreplace")


def _texts(entry: object, keys: Collection[str], file: Text) -> dict[str, str]:
    if not isinstance(entry, dict):
        raise refuse(place_in(file, entry), "this needs keys, inside { and }", _AGAIN)
    for key, value in entry.items():
        if key in keys and isinstance(value, str):
            continue
        at = place_in(file, entry.get("code", key), key)
        if key not in keys:
            raise refuse(at, f"unknown key '{key}'", suggest(key, keys))
        raise refuse(at, f"'{key}' needs text", "Put it in double quotes.")
    return entry
