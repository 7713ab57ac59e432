"""`init`, `new` and `schema`: a course or a lesson to start from, with help for an editor."""

import json
import shutil
from pathlib import Path
from string import Template

from lessonpress.authoring.json_schema import json_schema
from lessonpress.problems import UsageError
from lessonpress.resources import bundled_course
from lessonpress.spec.course import Course
from lessonpress.spec.lesson import Lesson
from lessonpress.spec.lesson_id import unfit_id
from lessonpress.spec.part import Part
from lessonpress.spec.values import slug

_SCHEMAS: dict[str, type[Part]] = {".schema/course.json": Course, ".schema/lesson.json": Lesson}
_VS_CODE = {
    ".vscode/extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
    ".vscode/settings.json": {
        "yaml.schemas": {
            "./.schema/course.json": ["course.yaml", "course.yml"],
            "./.schema/lesson.json": ["lesson.yaml", "lesson.yml"],
        }
    },
}


def start_course(folder: Path, *, empty: bool) -> str:
    clashes = [each.name for each in bundled_course().iterdir() if (folder / each.name).exists()]
    if folder.is_file() or clashes or any(folder.glob("[!.]*")):
        raise UsageError(f"{folder} is not empty, and init overwrites nothing. Name a new folder.")
    if empty:
        _add(folder / "course.yaml", _starter("course.yaml", folder.resolve().name))
        (folder / "lessons").mkdir()
    else:
        shutil.copytree(bundled_course(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    _help_editors(folder)
    if empty:
        return f"Started a course in {folder}. Next: lessonpress new my-lesson {_typed(folder)}"
    return f"Copied the bundled course to {folder}. Next: lessonpress build {_typed(folder)}"


def start_lesson(course: Path, lesson_id: str) -> str:
    if unfit := unfit_id(lesson_id):
        fact, hint = unfit
        better = slug(lesson_id)
        raise UsageError(f"{fact}. {hint if unfit_id(better) else f'Try {better}.'}")
    for taken in (course / "lessons").glob("*"):
        if taken.name.casefold() == lesson_id.casefold():  # On Windows they are one folder.
            raise UsageError(f"{taken} is there already, and new overwrites nothing")
    file = course / "lessons" / lesson_id / "lesson.yaml"
    _add(file, _starter("lesson.yaml", lesson_id))
    _help_editors(course)
    return f"Wrote {file}. To see it as you edit it: lessonpress serve {_typed(course)}"


def renew_schemas(course: Path) -> str:
    for name in _SCHEMAS:
        (course / name).unlink(missing_ok=True)
    _help_editors(course)
    return f"Wrote {' and '.join(str(course / name) for name in _SCHEMAS)}."


def _help_editors(course: Path) -> None:
    """They are files in the course, so they need no network, and travel with it."""
    for name in (*_SCHEMAS, *_VS_CODE):
        if not (course / name).exists():
            content = _VS_CODE.get(name) or json_schema(_SCHEMAS[name])
            _add(course / name, json.dumps(content, indent=1) + "\n")


def _starter(name: str, folder: str) -> str:
    title = slug(folder).replace("-", " ").capitalize() or "Untitled"
    starter = Path(__file__).with_name("starter") / name
    return Template(starter.read_text("utf-8")).safe_substitute(title=title)


def _add(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)


def _typed(folder: Path) -> str:
    """Double quotes work in every shell, Windows's too."""
    return f'"{folder}"' if " " in str(folder) else str(folder)
