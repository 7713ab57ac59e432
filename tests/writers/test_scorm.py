import io
import posixpath
import re
import zipfile
from urllib.parse import unquote, urlsplit

from lxml import etree

from courses import Page, everything_in, snapshot

IMS = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}"
ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"
LESSON = {
    "title": "Tom & Jerry <3",
    "prerequisites": ["two"],
    "teacher": {"background": "zqsecret"},
    "stages": [{"title": "S", "content": [{"question": "Why?", "answer": "zqsecret"}]}],
}


def packages(course):
    return {name: data for name, data in snapshot(course.out).items() if "scorm" in name}


def test_it_is_built_only_when_asked_for_and_is_always_the_same(course):
    course.lesson({"title": "One", "stages": LESSON["stages"]})
    usual = snapshot(course.built().out / "student")
    assert not packages(course)
    assert not [name for name in usual if "lms" in name]

    asked = packages(course.built("--only", "scorm.zip"))
    assert set(asked) == {"student/one/scorm.zip", "staff/one/scorm.zip"}
    assert snapshot(course.out / "student").items() > usual.items()
    assert 'href="scorm.zip' in (course.out / "staff/one/index.html").read_text("utf-8")
    said = course.build("--only", "scorm.zip,pages").out
    assert said.startswith("Everything is up to date")
    assert f"{course.out}/student/LESSON/scorm.zip" in said
    assert not packages(course.built())

    course.write("course.yaml", "title: Test course\nscorm: true\n")
    assert not packages(course.built("--only", "pages"))
    assert packages(course.built()) == asked


def test_it_stands_alone_with_a_true_manifest_and_no_staff_text(course, tmp_path):
    course.lesson(LESSON).lesson("{title: Earlier, stages: [{title: S}]}", "two")
    package = packages(course.built("--only", "scorm.zip"))["student/one/scorm.zip"]
    zipfile.ZipFile(io.BytesIO(package)).extractall(folder := tmp_path / "package")
    files = set(snapshot(folder))

    manifest = etree.parse(folder / "imsmanifest.xml").getroot()
    metadata, organizations, (resource,) = manifest
    assert [(each.tag, each.text) for each in metadata] == [
        (f"{IMS}schema", "ADL SCORM"),
        (f"{IMS}schemaversion", "1.2"),
    ]
    (organization,) = organizations
    item = organization.find(f"{IMS}item")
    assert organizations.get("default") == organization.get("identifier")
    assert item.get("identifierref") == resource.get("identifier")
    assert item.findtext(f"{IMS}title") == LESSON["title"]
    assert (resource.get("type"), resource.get(f"{ADL}scormtype")) == ("webcontent", "sco")
    assert {unquote(each.get("href")) for each in resource} == files - {"imsmanifest.xml"}

    page = folder / resource.get("href")
    links = [each[key] for _, each in Page(page).tags for key in ("href", "src") if key in each]
    links += re.findall(r"url\(([^)]+)\)", page.read_text("utf-8"))
    paths = [unquote(parts.path) for parts in map(urlsplit, links) if not parts.scheme]
    wanted = {posixpath.normpath(f"{page.parent.name}/{path}") for path in paths if path}
    assert "lesson/worksheet.pdf" in wanted
    assert wanted <= files
    assert b"Earlier" in page.read_bytes()
    assert b"zqsecret" not in everything_in(folder)
