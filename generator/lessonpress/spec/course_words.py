"""A course's `theme/words.toml`, laid over the default one."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import replace

from lessonpress.kernel.words import suggest
from lessonpress.problems import Place, Report
from lessonpress.spec.located import text_at
from lessonpress.theme import default_theme

_FIELD = re.compile(r"\{[^{}]*\}")


def read_words(text: str, file: Place, report: Report) -> dict[str, dict[str, str]]:
    """A word that is faulty, empty or left out keeps its English."""
    words = {name: dict(section) for name, section in default_theme().words.items()}
    try:
        typed = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        fact, _, where = str(error).partition(" (at ")
        place = Place(file.path, *map(int, re.findall(r"\d+", where)))
        report.error(place, f"this is not TOML: {fact}", 'Write each line as name = "the words".')
        return words
    for name, section in typed.items():
        if name not in words or not isinstance(section, dict):
            report.error(
                _place(text, file, name), f"unknown section '{name}'", suggest(name, words)
            )
            continue
        for key, own in section.items():
            if fault := _fault(key, own, words[name], keyed_by_english=name == "sentences"):
                report.error(_place(text, file, name, key), *fault)
            elif own:
                words[name][key] = text_at(own, _place(text, file, name, key))
    return words


def _fault(
    key: str, own: object, known: dict[str, str], *, keyed_by_english: bool
) -> tuple[str, str] | None:
    if key not in known:
        return f"unknown word '{key}'", suggest(key, known)
    if not isinstance(own, str):
        return f"'{key}' needs some words", "Put them in double quotes."
    allowed = _FIELD.findall(key if keyed_by_english else known[key])
    if key.endswith("_one"):
        allowed += _FIELD.findall(known[key.removesuffix("_one")])
    if stray := _stray(own, allowed):
        hint = f"Use {', '.join(dict.fromkeys(allowed))}." if allowed else "Remove the braces."
        return f"'{stray}' cannot be filled in here", hint
    return None


def _stray(own: str, allowed: Collection[str]) -> str:
    rest = _FIELD.sub(lambda found: "" if found[0] in allowed else found[0], own)
    found = re.search(r"\{[^{}]*\}|[{}]", rest)
    return found[0] if found else ""


def _place(text: str, file: Place, *names: str) -> Place:
    """tomllib keeps no positions, so this looks for the section and then for the key."""
    at = 0
    for name in names:
        found = re.compile(rf"(?m)^[ \t\[\"']*{re.escape(name)}[ \t\"']*[]=]").search(text, at)
        at = found.start() if found else at
    return replace(file, line=text.count("\n", 0, at) + 1)
