"""The steps of runs that need torch, kept beside the lesson so that it builds without torch.

A run always comes from its recorded form, so a lesson is the same with torch and without it.
"""

import json
import math
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import partial
from importlib import import_module
from typing import Any

from lessonpress.compute.step_code import StepCode, step_code
from lessonpress.kernel.algorithm import Steps, Taken, place_of_code, take_steps
from lessonpress.kernel.data import Data
from lessonpress.kernel.settings import SettingError, Settings
from lessonpress.problems import Report, refuse
from lessonpress.sources import Sources, digest

FILE = "torch-recording.json"
FIGURES, _KEY_FIGURES = 8, 13
_LARGEST = 5_000_000
GET_TORCH = (
    "Run 'pip install torch' and build again, which records the run. "
    f"Or go back to a lesson and a {FILE} that were built together."
)
Entries = dict[str, dict[str, Any]]
"""Runs, each under a key made from its code, settings and data."""


class NoTorchError(Exception):
    """It says why the recording will not do."""


class Recording:
    def __init__(self, sources: Sources, lesson_id: str) -> None:
        self._sources, self._name = sources, f"lessons/{lesson_id}/{FILE}"
        self._path = sources.root / self._name
        self._content = sources.read(self._name) if self._path.is_file() else b""
        self.digest = digest(self._content)
        self.stored = _sound_entries(self._content)
        self.used: Entries = {}

    def take(
        self, algorithm: str, met: Entries, own: str, function: Steps, data: Data, given: Settings
    ) -> Taken:
        """The run's entry is added to `met`."""
        code, data = step_code(algorithm, function), _bare(data)
        settings = {name: _bare(e) if isinstance(e, Data) else e for name, e in given.items()}
        key = _digest([code.digest, _plain([data, sorted(settings.items())], _KEY_FIGURES)])
        entry = self.stored.get(key) or met.get(key)
        if not entry:
            entry = self._record(partial(take_steps, own, function, data, settings), code)
            entry = {"seal": _seal(key, entry), **entry}
        met[key] = entry
        if "refused" in entry:
            raise SettingError(*entry["refused"])
        places = [code.yields[n] if n >= 0 else place_of_code(function) for n in entry["yields"]]
        return Taken(entry["steps"], places[0][0], [line for _, line in places])

    def _record(self, take: Callable[..., Taken], code: StepCode) -> dict[str, Any]:
        try:
            torch = import_module("torch")
        except ImportError:
            raise NoTorchError(self._why_not()) from None
        torch.manual_seed(0)
        try:
            taken = take(keep=partial(_plain, figures=FIGURES))
        except SettingError as error:  # A build goes on past a mistake that does this.
            return {"refused": [error.fact, error.hint]}
        numbers = {line: n for n, (file, line) in enumerate(code.yields) if file == taken.source}
        yields = [numbers.get(line, -1) for line in taken.yields]
        return {"torch": str(torch.__version__), "yields": yields, "steps": taken.steps}

    def _why_not(self) -> str:
        if not self._content:
            return f"the lesson has no {FILE}"
        if not self.stored:
            return f"{FILE} is damaged"
        return f"{FILE} does not match its code, settings and data"

    def save(self, report: Report) -> None:
        """Runs are dropped only along with new ones, since without torch they could not return."""
        if self.used.keys() <= self.stored.keys():
            return
        lines = (f'"{key}":{_json(entry)}' for key, entry in sorted(self.used.items()))
        text = '{"format":1,"runs":{\n' + ",\n".join(lines) + "\n}}\n"
        if len(text) > _LARGEST:
            fact = f"the runs that torch made come to over {_LARGEST // 10**6} MB"
            hint = "Yield fewer steps or smaller ones, or offer fewer choices."
            raise refuse(self._sources.place(self._name), fact, hint)
        draft = self._path.with_name(f".{FILE}.{os.getpid()}")
        try:
            with draft.open("xb") as file:
                file.write(text.encode())
            draft.replace(self._path)
            self._sources.read(self._name)  # So that the next build sees any change to it.
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            fact = f"the runs that torch made cannot be saved: {error.strerror}"
            hint = "Make the folder writable and build again, or only torch can build this lesson."
            report.warn(self._sources.place(self._name), fact, hint)


def _sound_entries(content: bytes) -> Entries:
    """One that was edited, or garbled in a merge, counts as absent."""
    try:
        entries = json.loads(content)["runs"].items()
        return {key: each for key, each in entries if each.get("seal") == _seal(key, each)}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def _seal(key: str, entry: Mapping[str, Any]) -> str:
    return _digest([key, {name: each for name, each in entry.items() if name != "seal"}])


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _digest(value: object) -> str:
    return digest(_json(value).encode())


def _bare(data: Data) -> Data:
    """Without labels or units, so that rewording them cannot outdate a recording."""
    headings = {column: column for column in data.headings}
    return Data(data.columns, data.columns, data.rows, data.names, data.text, headings)


def _plain(value: Any, figures: int) -> Any:
    """As it would come back from JSON."""
    value = value.tolist() if hasattr(value, "tolist") else value
    value = value._asdict() if hasattr(value, "_asdict") else value
    value = vars(value) if is_dataclass(value) else value
    if isinstance(value, dict):
        return {str(key): _plain(each, figures) for key, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [_plain(each, figures) for each in value]
    if isinstance(value, float) and math.isfinite(value):
        return float(f"{value:.{figures}g}") + 0
    if isinstance(value, float):
        raise ValueError(f"a step holds {value}, so end the run before its numbers overflow")
    if isinstance(value, str | int | None):
        return value
    raise TypeError(f"a step holds a {type(value).__name__}, which cannot be recorded")
