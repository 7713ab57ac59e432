"""The theme in force: design tokens, interface words, and a course's own templates."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lessonpress.kernel.words import TRANSLATIONS
from lessonpress.resources import theme_folder


@dataclass(frozen=True)
class Theme:
    tokens: dict[str, Any]
    words: dict[str, dict[str, str]]
    own: Mapping[str, str] = field(default_factory=dict)
    """The text of each file in the course's `theme/`, by a name such as `templates/base.html`."""
    folder: Path = Path()
    fonts: Mapping[Path, str] = field(default_factory=dict)
    """The course's own, with their digests."""

    def files(self, folder: str) -> dict[str, str]:
        """The default theme's files in that folder, under the course's own."""
        own = {name: text for name, text in self.own.items() if name.startswith(f"{folder}/")}
        return default_files(folder) | {name.partition("/")[2]: text for name, text in own.items()}


_IN_FORCE: ContextVar[Theme | None] = ContextVar("theme", default=None)


@cache
def default_theme() -> Theme:
    folder = theme_folder()
    words = tomllib.loads((folder / "words.toml").read_text("utf-8"))
    return Theme(json.loads((folder / "tokens.json").read_bytes()), words)


@cache
def default_files(folder: str) -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in (theme_folder() / folder).glob("*.*")}


def replaceable_files() -> list[str]:
    folders = ("templates", "styles", "pdf")
    return ["words.toml", *(f"{f}/{name}" for f in folders for name in sorted(default_files(f)))]


def current() -> Theme:
    return _IN_FORCE.get() or default_theme()


@contextmanager
def using(theme: Theme) -> Iterator[None]:
    translated = {key: text for key, text in theme.words["sentences"].items() if text}
    token, language = _IN_FORCE.set(theme), TRANSLATIONS.set(translated)
    try:
        yield
    finally:
        TRANSLATIONS.reset(language)
        _IN_FORCE.reset(token)


def tokens() -> dict[str, Any]:
    return current().tokens


def interface_words() -> dict[str, dict[str, str]]:
    return current().words


def say(name: str, /, **values: object) -> str:
    """`say("question.marks", count=2)`. A `count` of 1 picks `NAME_one`, where there is one."""
    section, key = name.split(".")
    words = interface_words()[section]
    text = words.get(f"{key}_one", words[key]) if values.get("count") == 1 else words[key]
    return text.format_map(values)
