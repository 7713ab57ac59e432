import os

import pytest
from hypothesis import settings

from courses import REPOSITORY, Course, example_course
from lessonpress.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["LESSONPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory, _own_cache):
    out = tmp_path_factory.mktemp("bundled")
    assert main(["build", str(REPOSITORY / "content"), "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def example_site(tmp_path_factory, _own_cache):
    out = tmp_path_factory.mktemp("example")
    assert main(["build", str(example_course()), "--out", str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def everything_site(tmp_path_factory, _own_cache):
    """A course that uses every kind of block, on Letter paper."""
    out = tmp_path_factory.mktemp("everything")
    assert main(["build", str(REPOSITORY / "tests" / "everything"), "--out", str(out)]) == 0
    return out
