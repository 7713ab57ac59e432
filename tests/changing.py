"""A small course, and a copy of Lessonpress, in which each part can be changed."""

import io
import os
import shutil

import yaml
from PIL import Image

from courses import REPOSITORY, Course
from lessonpress.resources import PACKAGE

ALGORITHM = """
from lessonpress.kernel.api import Algorithm, Frame, row_of_boxes
from .rule import STEP, WORD

def steps(data, settings):
    yield {"total": 0}
    yield {"total": sum(data.numbers("x")) + STEP}

def frame(run, index):
    return Frame("Sum", WORD, scene=row_of_boxes([run.steps[index]["total"]]))

ALGORITHM = Algorithm(steps=steps, frame=frame)
"""
KINDS = {
    "yaml": ("prose", "answer", "marking", "setting", "notes", "alt", "label", "code"),
    "course": ("neighbour", "presence", "title", "paper", "colour", "order", "scorm"),
    "data": ("cell", "rows"),
    "image": ("image", "logo"),
    "algorithm": ("step", "word", "lab"),
    "theme": ("style", "words", "template", "layout"),
}
PRODUCT = {
    "generator/lessonpress/algorithms/kmeans/steps.py": "\n# {n}\n",
    "generator/lessonpress/kernel/numbers.py": "\n# {n}\n",
    "generator/lessonpress/writers/office.py": "\n_NOT_XML = re.compile('[{n}\\x00-\\x08]')\n",
    "themes/default/styles/1-page.css": "\nh1 {{ margin: {n}px; }}\n",
    "themes/default/templates/school.html": "\n<b>{n}</b>\n",
    "themes/default/pdf/main.typ": "\nEdition {n}\n",
}


class Changing(Course):
    """Each part's content follows from how many times it has been changed."""

    def __init__(self, folder, times=None):
        super().__init__(folder)
        self.times = dict(times or {name: 0 for names in KINDS.values() for name in names})
        self.change()

    def change(self, *parts):
        """Files keep their dates, as they may in a copy from a drive."""
        for part in parts:
            self.times[part] += 1
        shutil.rmtree(self.root)
        for name, content in _files(**self.times).items():
            if content:
                self.write(name, yaml.safe_dump(content) if isinstance(content, dict) else content)
                os.utime(self.root / name, (1e9, 1e9))


def _files(**n):
    two = n["presence"] % 3
    lessons = ["one", "two"][:: -1 if n["order"] % 2 else 1]
    school = {"name": "S", "logo": "logo.png", "colour": f"#1{n['colour'] % 10}4488"}
    return {
        "course.yaml": {
            "title": f"Course {n['title']}",
            "paper": ("A4", "Letter")[n["paper"] % 2],
            "school": school,
            "scorm": n["scorm"] % 4 == 1,
            "units": [{"title": "U", "lessons": [e for e in lessons if e == "one" or two != 1]}],
        },
        "logo.png": _picture(n["logo"]),
        "lessons/one/lesson.yaml": _lesson(n) | {"leads_to": ["two"] * (two != 1)},
        "lessons/one/map.png": _picture(n["image"] + 100),
        "lessons/one/d.csv": f"x,y\n1,{n['cell'] % 5}\n9,9\n" + "8,7\n" * (n["rows"] % 3),
        "lessons/two/lesson.yaml": two != 1
        and {"title": f"Two {n['neighbour']}", "draft": two == 2, "stages": [{"title": "S"}]},
        "algorithms/adding/__init__.py": ALGORITHM,
        "algorithms/adding/rule.py": f"STEP, WORD = {n['step']}, 'Word {n['word']}.'\n",
        "labs/twice/starter.py": f"def f(x):\n    return -{n['lab'] + 1}\n",
        "labs/twice/solution.py": "def f(x):\n    return 2 * x\n",
        "theme/styles/own.css": n["style"] % 3 and f"h1 {{ order: {n['style']}; }}",
        "theme/words.toml": n["words"] % 3
        and f'[sheet]\nname = "N{n["words"]}"\n[sentences]\n"centre" = "hub{n["words"]}"\n',
        "theme/templates/school.html": n["template"] % 3 and f"<b>{n['template']}</b>",
        "theme/pdf/main.typ": n["layout"] % 3
        and (REPOSITORY / "themes/default/pdf/main.typ").read_text("utf-8") + f"\n{n['layout']}\n",
    }


def _lesson(n):
    answer = f"{{{{ plain.inertia + {n['answer']} }}}}"
    content = [
        f"Prose {n['prose']}, and {{{{ own.total }}}}.",
        {"image": "map.png", "alt": f"Map {n['alt']}"},
        {"figure": "plain"},
        {"stepper": "own"},
        {"question": "Q", "kind": "number", "answer": answer, "self_marking": n["marking"] % 2 > 0},
        {"question": "Sort", "kind": "order", "order": ["a", "b", "c", "d"]},
    ]
    if n["code"] % 2:
        cases = [{"given": "2", "returns": "4"}]
        content.append({"lab": "L", "code": "twice", "function": "f", "cases": cases})
    centres = [[1, 1], [9, 9]][:: -1 if n["setting"] % 2 else 1]
    return {
        "title": "One",
        "words": {"point": f"dot{n['label']}"},
        "data": {"d": {"file": "d.csv", "columns": ["x", "y"]}},
        "runs": {
            "plain": {"algorithm": "kmeans", "data": "d", "centres": centres},
            "own": {"algorithm": "adding", "data": "d"},
        },
        "teacher": {"background": f"Note {n['notes']}"},
        "stages": [{"title": "S", "content": content}],
    }


def _picture(shade):
    made = io.BytesIO()
    Image.new("RGB", (8, 8), (shade % 256, 0, 0)).save(made, "png")
    return made.getvalue()


class Product:
    """`PYTHONPATH=self.path` runs the copy."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "generator"
        shutil.copytree(PACKAGE, self.path / PACKAGE.name, ignore=shutil.ignore_patterns("bundled"))
        shutil.copytree(PACKAGE / "bundled", self.path / PACKAGE.name / "bundled")
        shutil.copytree(REPOSITORY / "themes", folder / "themes")

    def change(self, name, number):
        with (self.folder / name).open("a", encoding="utf-8") as file:
            file.write(PRODUCT[name].format(n=number))
