"""The runner that the browser uses, here in a process of its own."""

import pytest

from courses import activities_in
from lessonpress.compute.lab_runs import run_code


@pytest.fixture
def job(course):
    course.write("labs/fit/starter.py", "f = lambda X, y, T: [10, 10]")
    course.write("labs/fit/solution.py", "f = lambda X, y, T: [2 * t[0] for t in T]")
    rows = {"train": [[1, 2], [2, 4], [3, 6]], "test": [[4, 8], [6, 12]]}
    data = {name: {"columns": ["x", "y"], "rows": each} for name, each in rows.items()}
    lab = {"lab": "Fit", "code": "fit", "function": "f", "seconds": 1}
    lab |= {"train": "train", "held_out": "test", "label": "y"}
    course.content(lab, data=data, runs={}).built("--only", "pages")
    return activities_in(course.out / "student/one/index.html")[0]["job"]


def test_each_fault_is_named_at_its_line(job):
    stubborn = ["while True:", "  try:", "    for x in X: pass", "  except BaseException: pass"]
    for lines, kind, line in [
        (["n = 0", *stubborn], "slow", 3),
        (["while True:", "  print('again')"], "flood", 3),
        (["n = 0", "name = input('Who?')"], "input", 3),
        (["import numpy as np", "m = np.mean([])", "return [m, m]"], "nan", 3),
        (["print([8, 12])"], "none", 2),
        (["for x in X", "  pass"], "error", 2),
    ]:
        code = "def f(X, y, T):\n" + "".join(f"    {each}\n" for each in lines)
        fault = run_code(code, job, 1).fault
        assert (fault["kind"], fault["line"]) == (kind, line)
