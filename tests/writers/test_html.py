import re
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from courses import Page


@pytest.mark.parametrize("site", ["student", "staff"])
def test_each_site_stands_alone_on_relative_links(bundled_site, everything_site, site):
    for root in (bundled_site / site, everything_site / site):
        linked = set()
        for path in root.rglob("*.html"):
            tags = Page(path).tags
            links = [a[name] for _, a in tags for name in ("href", "src") if name in a]
            links += re.findall(r"url\((.*?)\)", path.read_text("utf-8"))
            links += re.findall(r'"([\w-]+/search-\w+\.js)"', path.read_text("utf-8"))
            for link in set(links) - {"data:,", "https://example.org/a?b=1&c=2"}:
                address = urlsplit(link)
                target = (path.parent / unquote(address.path)).resolve() if address.path else path
                assert not address.scheme
                assert target.is_file(), link
                assert target.is_relative_to(root), link
                if address.fragment and target.suffix != ".pdf":
                    assert f' id="{address.fragment}"' in target.read_text("utf-8"), link
                linked.add(target)
        assert {p for p in root.glob("*/*.*") if p.parent.name != "assets"} <= linked


def test_every_figure_has_a_description_and_a_table(bundled_site):
    page = (bundled_site / "staff/reef-clusters/index.html").read_text("utf-8")
    figures = re.findall("<figure>.*?</figure>", page, re.DOTALL)
    assert len(figures) > 5
    assert all(re.search('aria-label="[^"]{40}.*<table', each, re.DOTALL) for each in figures)


def test_a_photo_is_turned_upright_and_loses_its_metadata(course):
    course.content({"image": "photo.jpg", "alt": "A reef"})
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Private Person"
    Image.new("RGB", (400, 200), "teal").save(course.root / "lessons/one/photo.jpg", exif=exif)
    (published,) = course.built().out.glob("student/one/images/*")
    assert Image.open(published).size == (200, 400)
    assert b"Private" not in published.read_bytes()
    assert dict(Page(course.out / "student/one/index.html").tags)["img"]["alt"] == "A reef"


def test_an_authors_svg_is_published_as_pixels(everything_site):
    folder = everything_site / "student/blocks"
    published = folder / dict(Page(folder / "index.html").tags)["img"]["src"]
    assert Image.open(published).convert("RGB").getpixel((5, 5)) == (0xBB, 0xDD, 0xEE)


def test_python_ships_only_where_a_stepper_can_use_it(course):
    course.content({"stepper": {"run": "plain", "controls": []}}).built()
    assert not list(course.out.rglob("pyodide*"))
    assert len(list(course.content({"stepper": "plain"}).built().out.rglob("pyodide*"))) == 2
