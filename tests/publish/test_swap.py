"""Replacing the sites, with files so small that every moment of it can be tried."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from courses import snapshot
from lessonpress.problems import Report, UsageError
from lessonpress.publish.loose import write_together
from lessonpress.publish.manifest import Manifest, read_manifest
from lessonpress.publish.others import OWN_NAMES
from lessonpress.publish.output import OvertakenError, recover, replace_sites

SHEET, KEY, THEIRS = "student/one/worksheet.pdf", "staff/one/answers.pdf", "staff/.htaccess"
BOTH = {"student/same.txt": b"same"}
OLD = BOTH | {SHEET: b"old sheet", KEY: b"old key", "staff/gone/answers.pdf": b"gone"}
NEW = BOTH | {SHEET: b"new sheet", KEY: b"new key"}
posix = pytest.mark.skipif(os.name != "posix", reason="It needs fork, links and permissions")


def publish(out, files, context="new"):
    report = Report()
    replace_sites(out, files, read_manifest(out), Manifest(context), report)
    return [str(each) for each in report.problems]


def sites(out):
    return {n: data for n, data in snapshot(out).items() if n.startswith(("student/", "staff/"))}


def put(path, content=b"mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


@pytest.fixture
def out(tmp_path):
    publish(tmp_path / "before", OLD, "old")
    return tmp_path / "before"


def interrupted(out, fault):
    script = Path(__file__).with_name("interrupted.py")
    subprocess.run([sys.executable, script, fault, out.parent], check=True)
    return sorted(out.parent.glob("[0-9]*"))


@posix
@pytest.mark.parametrize("fault", ["kill", "full", "in use"])
def test_a_fault_at_any_moment_leaves_the_old_sites_or_the_new(out, fault):
    put(out / THEIRS)
    whole = {"old": OLD | {THEIRS: b"mine"}, "new": NEW | {THEIRS: b"mine"}}
    ends = set()
    for each in interrupted(out, fault):
        left = sites(each)
        assert any(left.items() <= files.items() for files in whole.values())
        assert KEY not in left or THEIRS in left
        assert fault != "full" or left in whole.values()
        recover(each)
        ends.add(end := read_manifest(each).context)
        assert sites(each) == whole[end]
        assert publish(each, NEW) == []
        assert sites(each) == whole["new"]
        assert {path.name for path in each.glob(".lessonpress/*")} == {"lock", "manifest"}
    assert ends == {"old", "new"}


@posix
def test_a_file_that_is_added_after_a_killed_build_is_kept(out):
    for each in interrupted(out, "kill"):
        put(each / "staff/notes.txt", b"added since")
        recover(each)
        publish(each, NEW)
        assert b"added since" in snapshot(each).values()


def test_a_build_that_was_overtaken_changes_nothing(out):
    seen = read_manifest(out)
    publish(out, NEW)
    with pytest.raises(OvertakenError):
        replace_sites(out, OLD, seen, Manifest("late"), Report())
    assert sites(out) == NEW


@posix
def test_their_files_folders_links_and_permissions_are_kept(out, tmp_path):
    put(tmp_path / "elsewhere/photo.png")
    put(out / "staff/gone/notes.txt")
    (out / "student/uploads").mkdir()
    (out / "student/photos").symlink_to(tmp_path / "elsewhere")
    (out / "student/broken").symlink_to("nowhere")
    (out / "staff").chmod(0o750)
    assert publish(out, NEW) == []
    assert snapshot(out / "staff/gone") == {"notes.txt": b"mine"}
    assert (out / "student/uploads").is_dir()
    assert (out / "student/photos").readlink() == tmp_path / "elsewhere"
    assert (out / "student/broken").is_symlink()
    assert snapshot(tmp_path / "elsewhere") == {"photo.png": b"mine"}
    assert (out / "staff").stat().st_mode & 0o777 == 0o750


@posix
def test_a_built_file_that_was_edited_or_made_a_link_is_set_aside(out, tmp_path):
    put(tmp_path / "theirs.pdf")
    put(out / "staff/gone/answers.pdf", b"annotated")
    for name, target in ((SHEET, tmp_path / "theirs.pdf"), (KEY, "nowhere")):
        (out / name).unlink()
        (out / name).symlink_to(target)
    assert len(publish(out, NEW)) == 3
    assert sites(out) == NEW
    assert (tmp_path / "theirs.pdf").read_bytes() == b"mine"
    assert (out / "set-aside/1" / KEY).is_symlink()
    assert snapshot(out / "set-aside/1") == {SHEET: b"mine", "staff/gone/answers.pdf": b"annotated"}


@posix
@pytest.mark.parametrize(
    "theirs", ["student/new/index.html", "student/new", "student/new/index.html/a", "link"]
)
def test_what_has_a_name_that_the_build_needs_stops_it(out, tmp_path, theirs):
    put(tmp_path / "elsewhere/index.html")
    if theirs == "link":
        (out / "student/new").symlink_to(tmp_path / "elsewhere")
    else:
        put(out / theirs)
    before = snapshot(tmp_path)
    with pytest.raises(UsageError, match="did not write"):
        publish(out, NEW | {"student/new/index.html": b"page"})
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda m: m[:-9], lambda m: m.replace(b"gone", b"gona"), lambda _: b"{}"],
)
def test_with_a_damaged_manifest_nothing_is_lost_or_left_behind(out, damage):
    put(out / "student/one/map.pdf")
    manifest = out / ".lessonpress/manifest"
    manifest.write_bytes(damage(manifest.read_bytes()))
    (warning,) = publish(out, NEW)
    assert "damaged" in warning
    assert sites(out) == NEW | {"student/one/map.pdf": b"mine"}
    assert not (out / "staff/gone").exists()
    assert snapshot(out / "set-aside/1").items() | BOTH.items() == OLD.items()


def test_every_file_of_a_build_can_be_known_by_its_name(bundled_site):
    assert not [name for name in read_manifest(bundled_site).files if not OWN_NAMES.fullmatch(name)]


def test_a_full_disk_leaves_an_earlier_set_of_versions_whole(tmp_path, monkeypatch):
    write_together(tmp_path, {"sheets.pdf": b"old", "key.pdf": b"old"})
    before = snapshot(tmp_path)
    monkeypatch.setattr(Path, "write_bytes", Mock(side_effect=OSError(28, "No space")))
    with pytest.raises(OSError, match="No space"):
        write_together(tmp_path, {"sheets.pdf": b"new", "key.pdf": b"new"})
    assert snapshot(tmp_path) == before
