"""Small pieces of sentences, and a lesson's own words for things."""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from contextvars import ContextVar
from functools import lru_cache

Words = Mapping[str, str]
TRANSLATIONS: ContextVar[Words] = ContextVar("translations")
"""A course's own version of each sentence, by its English."""


def tell(sentence: str, words: Words | None = None, /, **values: object) -> str:
    """A sentence in the course's language, with its `{names}` filled in."""
    return (TRANSLATIONS.get({}).get(sentence) or sentence).format(**{**(words or {}), **values})


def with_plurals(defaults: Words, chosen: Words) -> dict[str, str]:
    """Each word under `centre`, `centres`, `Centre` and `Centres`."""
    words = {}
    for name, default in defaults.items():
        words[name] = chosen.get(name, tell(default))
        plural = f"{chosen[name]}s" if name in chosen else tell(f"{default}s")
        words[f"{name}s"] = chosen.get(f"{name}s", plural)
    return words | {capital(name): capital(word) for name, word in words.items()}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def letter(group: int) -> str:
    return chr(ord("A") + group)


def listed(items: Iterable[object], last: str = "and") -> str:
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {tell(last)} {texts[-1]}"


def counted(count: int, name: str, words: Words) -> str:
    return f"{count} {words[name if count == 1 else f'{name}s']}"


@lru_cache(4096)
def key_of(name: str) -> str:
    """How an expression spells a name: `weekly_pay` for `Weekly pay ($)`."""
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<=\S) +[(\[].*[)\]]$", "", name).lower()).strip("_")


def spelt_as(name: str, known: Collection[str]) -> str | None:
    """The one known name that `name` stands for, whatever its capitals and spaces."""
    if name in known:
        return name
    alike = [each for each in known if key_of(each) == key_of(name)]
    return alike[0] if len(alike) == 1 else None


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    by_lower = {each.lower(): each for each in known}
    matches = difflib.get_close_matches(name.lower(), by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """The hint for an unknown name."""
    names = list(known)
    if match := nearest_name(name, names):
        return f"Did you mean '{match}'?"
    shown = ", ".join(names[:50]) + (" and others" if names[50:] else "")
    return f"Choose from: {shown}." if names else "None has been defined."
