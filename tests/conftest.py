import os

import pytest
from filelock import FileLock
from hypothesis import settings

from courses import REPOSITORY, Course, example_course
from lessonpress.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LESSONPRESS_QUIET"] = "1"  # Or a busy machine would change what a command prints.


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["LESSONPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def built_once(course, name, tmp_path_factory):
    """Parallel workers share the site, so no test may change it."""
    folder = tmp_path_factory.getbasetemp()
    out = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / name
    with FileLock(f"{out}.lock"):
        assert main(["build", str(course), "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory, _own_cache):
    return built_once(REPOSITORY / "content", "bundled", tmp_path_factory)


@pytest.fixture(scope="session")
def example_site(tmp_path_factory, _own_cache):
    return built_once(example_course(), "example", tmp_path_factory)


@pytest.fixture(scope="session")
def everything_site(tmp_path_factory, _own_cache):
    """A branded course that uses every kind of block, on Letter paper."""
    return built_once(REPOSITORY / "tests" / "everything", "everything", tmp_path_factory)
