import re
import shutil
import subprocess

import pdfplumber
import pytest
from pypdf import PdfReader

from courses import pdf_pages
from printing import MILLIMETRE, assert_inside_margins


@pytest.fixture
def packs(bundled_site, everything_site):
    return {
        path: size
        for site, size in ((bundled_site, (595, 842)), (everything_site, (612, 792)))
        for path in site.glob("staff/*/*.pdf")
    }


def test_packs_are_tagged_numbered_and_on_the_right_paper(packs):
    assert len(packs) > 15 * 10
    for path, size in packs.items():
        pdf = PdfReader(path)
        assert b"<pdfuaid:part>1<" in pdf.root_object["/Metadata"].get_data()
        assert pdf.root_object["/MarkInfo"]["/Marked"]
        assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pdf.pages} == {size}
        for number, text in enumerate(pdf_pages(path), 1):
            assert f"Page {number} of {len(pdf.pages)}" in text


def test_nothing_is_outside_the_margins_and_no_page_is_blank_or_ends_in_a_heading(packs):
    for path in packs:
        assert_inside_margins(path)


def test_a_long_table_repeats_its_header(everything_site):
    pages = pdf_pages(everything_site / "student/blocks/worksheet.pdf")
    with_rows = [
        text for text in pages if re.search(r"\d\d [\d.]+ [\d.]+ [−\d.]+ [A-E] [\d.]+", text)
    ]
    assert len(with_rows) > 1
    assert all("Squared distance to its flag" in text for text in with_rows)


def test_no_question_is_split_from_its_answer_space(course):
    lines = [3, 11, 7, 14, 2, 9, 20, 5, 12, 8, 24, 1]
    course.content(
        *({"question": f"Needs {count} lines", "lines": count} for count in lines)
    ).built()
    with pdfplumber.open(course.out / "student/one/worksheet.pdf") as pdf:
        assert len(pdf.pages) > 3
        for page in pdf.pages:
            asked = sum(map(int, re.findall(r"Needs (\d+) lines", page.extract_text())))
            rules = [
                each
                for each in page.rects + page.lines + page.curves
                if 165 < each["width"] / MILLIMETRE < 170
            ]
            assert len(rules) == asked


def test_a_question_taller_than_a_page_loses_nothing(course):
    course.content({"question": "\n\n".join(f"Line {n}." for n in range(90)), "lines": 20}).built()
    assert len(re.findall(r"Line \d+\.", course.text("worksheet.pdf"))) == 90
    assert_inside_margins(course.out / "student/one/worksheet.pdf")


@pytest.mark.verapdf
@pytest.mark.skipif(not shutil.which("verapdf"), reason="needs veraPDF: run `make verapdf`")
def test_verapdf_finds_every_pack_to_be_pdf_ua_1(packs):
    report = subprocess.run(["verapdf", "--flavour", "ua1", *packs], capture_output=True, text=True)
    assert report.stdout.count('isCompliant="true"') == len(packs), report.stdout


def test_a_wide_table_a_long_formula_and_a_long_word_stay_on_the_page(course):
    table = "|Whakawhanaungatanga" * 12 + "|\n" + "|---" * 12 + "|\n" + "|1" * 12 + "|"
    course.content(table, f"$${'+'.join(map(str, range(60)))}=1770$$", "x" * 300).built()
    assert_inside_margins(course.out / "student/one/worksheet.pdf")
    assert "1770" in course.text("worksheet.pdf")
