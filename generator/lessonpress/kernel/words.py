"""Small pieces of sentences, and a lesson's own words for things."""

import difflib
from collections.abc import Iterable, Mapping

Words = Mapping[str, str]


def with_plurals(defaults: Words, chosen: Words) -> dict[str, str]:
    """Each word under `centre`, `centres`, `Centre` and `Centres`."""
    words = {}
    for name, default in defaults.items():
        words[name] = chosen.get(name, default)
        words[f"{name}s"] = chosen.get(f"{name}s", f"{words[name]}s")
    return words | {capital(name): capital(word) for name, word in words.items()}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def letter(group: int) -> str:
    return chr(ord("A") + group)


def listed(items: Iterable[object], last: str = "and") -> str:
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


def counted(count: int, name: str, words: Words) -> str:
    return f"{count} {words[name if count == 1 else f'{name}s']}"


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    by_lower = {each.lower(): each for each in known}
    matches = difflib.get_close_matches(name.lower(), by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """The hint for an unknown name."""
    names = list(known)
    if match := nearest_name(name, names):
        return f"Did you mean '{match}'?"
    return f"Choose from: {', '.join(names[:30])}." if names else "None has been defined."
