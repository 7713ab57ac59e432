"""The files of a course. Every read passes through here, so none is missed or strays outside."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path, PureWindowsPath

from lessonpress.kernel.words import key_of, suggest
from lessonpress.problems import Place, ProblemError, Report, refuse

LARGEST_FILE = 25_000_000
_DRAFT = re.compile(rb"""(?im)^[\x80-\xff]*["']?draft["']? *:\s+["']?(true|yes|on|y|t|1)\b""")
_FONTS = (".ttf", ".otf")
_THEME = (".toml", ".html", ".css", ".typ", ".js", ".png", ".jpg", ".jpeg", ".svg", ".woff2")
"""Some are here only to be refused, so that they are not left out in silence."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


class Sources:
    def __init__(self, root: Path, held_back: Sequence[str] = ()) -> None:
        self.root, self.held_back = root, list(held_back)
        """The lessons that are left out."""
        self.read_so_far: dict[str, str] = {}
        """The digest of each file that was read, by its name in the course."""
        self._on_disk: dict[str, str] = {}
        self._algorithms: dict[str, tuple[str, dict[str, tuple[Place, str]]]] = {}

    def afresh(self) -> "Sources":
        """With the same lists of files, which are slow to make, and with nothing read yet."""
        fresh = copy(self)
        fresh.read_so_far, fresh._algorithms = {}, {}
        return fresh

    @cached_property
    def course_file(self) -> str | None:
        return next((n for n in ("course.yaml", "course.yml") if (self.root / n).is_file()), None)

    @cached_property
    def lesson_files(self) -> dict[str, str]:
        """Each lesson's file, by the lesson's id, which is the name of its folder."""
        found = sorted(self.root.glob("lessons/[!.]*/lesson.y*ml"), reverse=True)
        files = {path.parent.name: path.relative_to(self.root).as_posix() for path in found}
        return dict(sorted(files.items()))

    @cached_property
    def font_files(self) -> list[str]:
        found = (path for path in self.root.glob("fonts/*") if path.suffix.lower() in _FONTS)
        return sorted(f"fonts/{path.name}" for path in found)

    @cached_property
    def lab_files(self) -> list[str]:
        return sorted(p.relative_to(self.root).as_posix() for p in self.root.glob("labs/*/**/*.py"))

    @cached_property
    def algorithm_files(self) -> dict[str, list[str]]:
        """By the algorithm's name, which is that of its one file or of its folder."""
        found: dict[str, list[str]] = {}
        for pattern in ("algorithms/[!.]*.py", "algorithms/[!._]*/[!.]*.py"):
            for path in sorted(each.relative_to(self.root) for each in self.root.glob(pattern)):
                found.setdefault(path.parts[1].removesuffix(".py"), []).append(path.as_posix())
        return found

    def algorithm(self, name: str) -> tuple[str, dict[str, tuple[Place, str]]]:
        """A name that changes with its code, and each file under its name in a package."""
        if name not in self._algorithms:
            files = {
                (*each.split("/"), "__init__.py")[2]: (self.place(each), self._python(each))
                for each in self.algorithm_files[name]
            }
            code = digest(repr([(file, each[1]) for file, each in files.items()]).encode())
            self._algorithms[name] = f"{key_of(name)}__{code[:12]}", files
        return self._algorithms[name]

    def _python(self, name: str) -> str:
        try:
            return decode_source(self.read(name))
        except (SyntaxError, UnicodeError):
            raise refuse(self.place(name), "this file is not in UTF-8", "Save it so.") from None

    @cached_property
    def drafts(self) -> list[str]:
        """Found without reading the YAML, since a draft's may be broken."""
        found = []
        for name, file in self.lesson_files.items():
            with suppress(ProblemError):
                content = self._content(file, self.place(file))
                self._on_disk.setdefault(file, digest(content))
                if _DRAFT.search(content.replace(b"\0", b"")):  # It may be UTF-16.
                    found.append(name)
        return found

    def drafts_behind(self, report: Report) -> list[str]:
        behind = self.lessons_behind(report)
        return behind if set(behind) <= set(self.drafts) else []

    def lessons_behind(self, report: Report) -> list[str]:
        """Those that have errors, provided that nothing else has."""
        folders = {self.root / "lessons" / name: name for name in self.lesson_files}
        paths = {Path(each.place.path) for each in report.problems if each.severity == "error"}
        names = [next((folders[f] for f in path.parents if f in folders), "") for path in paths]
        return sorted(set(names)) if all(names) else []

    @property
    def built_lessons(self) -> list[str]:
        return [name for name in self.lesson_files if name not in self.held_back]

    @cached_property
    def theme_files(self) -> list[str]:
        found = (path for path in self.root.glob("theme/**/[!.]*") if path.suffix in _THEME)
        return sorted(path.relative_to(self.root).as_posix() for path in found)

    @cached_property
    def curriculum_files(self) -> list[str]:
        return sorted(f"curricula/{path.name}" for path in self.root.glob("curricula/[!.]*.json"))

    def check_layout(self, report: Report) -> None:
        """A lesson saved under another name would otherwise be left out in silence."""
        hint = "Each lesson is a file lessons/NAME/lesson.yaml."
        strays = list(self.root.glob("lessons/[!.]*.y*ml"))
        for folder in self.root.glob("lessons/[!.]*/"):
            if folder.name in self.held_back:
                continue
            used = self.root / self.lesson_files.get(folder.name, "")
            pattern = "lesson.y*ml" if folder.name in self.lesson_files else "[!.]*.y*ml*"
            strays += [path for path in folder.glob(pattern) if path != used]
        for path in strays:
            report.error(Place(str(path)), "this file is not where a lesson is read from", hint)
        if not self.lesson_files:
            hint += " To start one: lessonpress new NAME"
            raise refuse(self.place(self.course_file or ""), "this course has no lessons", hint)

    def place(self, name: str) -> Place:
        return Place(str(self.root / name))

    def read(self, name: str, asked_at: Place | None = None) -> bytes:
        content = self._content(name, asked_at or self.place(name))
        self.read_so_far[name] = digest(content)
        return content

    @cached_property
    def _real_root(self) -> Path:
        return self.root.resolve()

    def _content(self, name: str, place: Place) -> bytes:
        path = self.root / name
        try:
            # Even to resolve `//server/share`, Windows would call on that server.
            if PureWindowsPath(name).anchor or not path.resolve().is_relative_to(self._real_root):
                raise refuse(
                    place, f"'{name}' is outside the course", "Copy it in beside the lesson."
                )
            if not path.is_file():
                near = sorted(each.name for each in path.parent.glob("*"))
                hint = suggest(path.name, near) if near else "Copy it into the course's folder."
                raise refuse(place, f"there is no file '{name}'", hint)
            if path.stat().st_size > LARGEST_FILE:
                raise refuse(place, f"'{name}' is over the limit of 25 MB", "Use a smaller file.")
            return path.read_bytes()
        except (OSError, ValueError, RuntimeError) as error:
            hint = "Check its name, and that no other program has it open."
            raise refuse(place, f"'{name}' cannot be read: {error}", hint) from None

    def unchanged(self, digests: Mapping[str, str]) -> bool:
        return all(self.digest_of(name) == was for name, was in digests.items())

    def digest_of(self, name: str) -> str:
        """Empty if it cannot be read. Many lessons read the same file, so it is worked out once."""
        if name not in self._on_disk:
            try:
                self._on_disk[name] = digest(self._content(name, self.place(name)))
            except ProblemError:
                return ""
        return self._on_disk[name]
