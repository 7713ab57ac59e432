"""Meetings on the moderation page."""

import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from courses import pdf_pages, snapshot
from moderating import REFERENCE, exemplar, rubric, with_kit
from playing import assert_accessible, press

ANA = {"apples": "AB", "bricks": "CC", "clouds": "DE", "drums": "BB"}
BO = {"apples": "AC", "bricks": "ED", "clouds": "DE", "drums": "CB"}
CY = {"apples": "AB", "bricks": "BC", "clouds": "DE", "drums": "A"}
CRITERIA = ("Method", "Claim")
MARKUP = "<img src=x> & so"


def address(course, **keys):
    return with_kit(course, **keys).built("--only", "pages").out / "staff/one/moderation.html"


def card(page, words):
    return page.locator(".item", has_text=words)


def judge(page, levels):
    for words, pair in levels.items():
        for criterion, level in zip(CRITERIA, pair, strict=False):
            card(page, words).get_by_role("group", name=criterion).get_by_label(f"{level}:").check()


def saved(page, button, path):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path)
    return path


def export(page, name, folder):
    page.get_by_label("Your name").fill(name)
    return saved(page, "Export my judgements", folder / f"{name}.json")


def chair(visit, url, *files, **options):
    page = visit(f"{url.as_uri()}#compare", **options)
    page.get_by_label("Drop everyone").set_input_files(files)
    return page


def assert_rows(page, name, *rows):
    found = page.get_by_role("group", name=name, exact=True).locator("tbody tr")
    expect(found).to_have_text(list(rows), use_inner_text=True)


def test_three_moderators_meet_and_the_figures_match_a_hand_count(visit, course, tmp_path):
    url = address(course)
    ana = visit(url, 390, offline=True)
    labels = {word: card(ana, word).get_by_role("heading").inner_text() for word in REFERENCE}
    expect(ana.get_by_role("button", name="See the reference levels")).to_be_disabled()
    judge(ana, ANA)
    card(ana, "bricks").get_by_label("Evidence").first.fill(MARKUP)
    ana.reload()
    assert ana.locator("main mark, main .prompt").count() == 0
    assert_accessible(ana)
    press(ana, "See the reference levels")
    expect(ana.locator(".outcome")).to_contain_text("6 times out of 8")
    expect(card(ana, "bricks")).to_contain_text("Claim: you gave C, and the reference is D.")
    expect(card(ana, "bricks").locator("mark")).to_have_text("like bricks")
    assert ana.locator(".item input").count() == 0
    assert_accessible(ana)

    bo = visit(url)
    judge(bo, {"apples": "EE"})
    press(bo, "Export my judgements")
    expect(bo.get_by_text("Type your name")).to_be_visible()
    early = export(bo, "Bo", tmp_path).rename(tmp_path / "early.json")
    bo = visit(url)
    bo.get_by_label("Go on with a file").set_input_files(early)
    expect(card(bo, "apples").get_by_label("E:").first).to_be_checked()
    judge(bo, BO)

    files = (export(ana, "Ana", tmp_path), export(bo, "Bo", tmp_path), early)
    page = chair(visit, url, *files, offline=True)
    expect(page.get_by_text("two sets of judgements from Bo")).to_be_visible()
    page.get_by_label("judged on paper").fill("Cy")
    page.keyboard.press("Enter")
    for word, pair in CY.items():
        for criterion, level in zip(CRITERIA, pair, strict=False):
            page.get_by_label(f"Cy: {labels[word]}, {criterion}").select_option(level)
    # Gaps between Ana and Bo, Ana and Cy, and Bo and Cy, for the method and then the claim:
    # apples 0 0 0, 1 0 1; bricks 2 1 3, 1 0 1; clouds 0 0 0, 0 0 0; drums 1 1 2, 0.
    agreement = (
        "Method 6 of 12 (50%) 9 of 12 (75%)",
        "Claim 6 of 10 (60%) 10 of 10 (100%)",
        "All criteria 12 of 22 (55%) 19 of 22 (86%)",
    )
    assert_rows(page, "Agreement", *agreement)
    order = (("bricks", "3 levels"), ("drums", "2 levels"), ("apples", "1 level"))
    expect(page.locator(".discussion summary")).to_have_text(
        [f"{labels[word]} Model-written · {apart} apart" for word, apart in order]
    )
    page.locator(".discussion summary").first.click()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    assert page.locator("main img, main mark").count() == 0
    page.get_by_label("Show the reference levels").check()
    # Above the others' mean, in all: Ana 1.5 in 8 levels, Bo −6 in 8, Cy 4.5 in 7.
    assert_rows(
        page,
        "Who marks harder or softer",
        "Ana 8 of 8 In line (+0.19) 6 of 8 (75%) 8 of 8 (100%)",
        "Bo 8 of 8 Harder (−0.75) 4 of 8 (50%) 7 of 8 (88%)",
        "Cy 7 of 8 Softer (+0.64) 4 of 7 (57%) 7 of 7 (100%)",
    )
    page.get_by_label(f"Agreed level: {labels['bricks']}, Method").select_option("C")
    page.get_by_label(f"settled it: {labels['bricks']}, Method").fill("It names bricks")
    assert_accessible(page)
    page.reload()
    page.get_by_role("link", name="3. Record").click()
    page.get_by_label("Chair").fill("Dee")
    page.get_by_label("do differently").fill("Ask why")
    assert_accessible(page)
    page.pdf(path=tmp_path / "record.pdf")
    record = " ".join(pdf_pages(tmp_path / "record.pdf"))
    row = f"{labels['bricks']} Model-written Method E ×1 C ×1 B ×1 C It names bricks"
    for words in (row, *agreement, "Chair Dee", "Ask why", "Signature Dee Ana Bo Cy"):
        assert words in record
    assert "Save the meeting" not in record

    later = chair(visit, url, saved(page, "Save the meeting", tmp_path / "meeting.json"))
    assert_rows(later, "Agreement", *agreement)
    expect(later.get_by_label(f"Agreed level: {labels['bricks']}, Method")).to_have_value("C")


def test_another_rubric_or_a_changed_sample_is_flagged_and_not_pooled(visit, course, tmp_path):
    old = visit(address(course))
    judge(old, {"apples": "EE", "bricks": "EE"})
    files = [export(old, "Old", tmp_path)]
    exemplars = [exemplar("I like apples a lot."), exemplar("I like new bricks.")]
    url = address(course, rubric=rubric(claim="Step"), exemplars=exemplars)
    for name in ("Ana", "Bo"):
        page = visit(url)
        judge(page, {"apples": "AA", "bricks": "AA"})
        files.append(export(page, name, tmp_path))
    sound = json.loads(files[1].read_text("utf-8"))
    others = {
        "essay.json": ("An essay", "is not a moderation file"),
        "cut.json": (json.dumps(sound)[:-40], "is not a moderation file"),
        "new.json": (json.dumps(sound | {"version": 2}), "was saved by a newer version"),
        "two.json": (json.dumps(sound | {"lesson": sound["lesson"] | {"id": "two"}}), "belongs to"),
    }
    for name, (content, _) in others.items():
        (tmp_path / name).write_text(content)
    page = chair(visit, url, *files, *(tmp_path / name for name in others), width=390)
    for name, (_, told) in others.items():
        expect(page.get_by_text(f"{name} {told}")).to_be_visible()
    expect(page.locator(".flag")).to_contain_text("Old: not counted")
    expect(page.locator(".flag")).to_contain_text("another version of the rubric (changed: Claim)")
    everything = page.get_by_role("row", name="All criteria")
    expect(everything).to_contain_text("4 of 4 (100%)")
    assert_accessible(page)
    press(page, "Count them anyway")
    expect(page.locator(".flag").last).to_contain_text("samples that have since changed")
    expect(everything).to_contain_text("4 of 8 (50%)")
    page.get_by_role("link", name="3. Record").click()
    expect(page.locator(".record")).to_contain_text("Old: counted at the chair's choice")


def test_a_schools_own_scripts_need_no_exemplar_and_are_stored_nowhere(visit, course, tmp_path):
    url, files = address(course, exemplars=[]), []
    site = snapshot(course.out)
    scans = [tmp_path / f"zqpupil {number}.png" for number in (10, 9)]
    for width, path in enumerate(scans, 50):
        Image.new("RGB", (width, 40)).save(path)
    for name, batch, levels in (("Ana", "9B", "AB"), ("Bo", "9 b", "AD"), ("Cy", "9C", "EE")):
        page = visit(url, 390)
        expect(page.locator(".item h2")).to_have_text([f"Script {n}" for n in range(1, 7)])
        page.get_by_label("A name for them").fill(batch)
        page.get_by_label("Open a scan of each").set_input_files(scans)
        expect(page.get_by_alt_text("Script 1")).to_have_js_property("naturalWidth", 51)
        judge(page, {"Script 2": levels})
        files.append(export(page, name, tmp_path))
    assert_accessible(page)
    page.wait_for_function("JSON.stringify(sessionStorage).includes('script-2')")
    kept = page.evaluate("JSON.stringify([sessionStorage, localStorage])") + files[2].read_text()
    assert "script-2" in kept
    assert not any(trace in kept for trace in ("zqpupil", "blob:", "base64"))
    assert snapshot(course.out) == site
    assert not list(course.out.rglob("moderation-*.pdf"))
    page.pdf(path=tmp_path / "sheet.pdf")
    assert "Script 2 A student's work Claim E" in pdf_pages(tmp_path / "sheet.pdf")[0]

    page.get_by_label("Open a scan of each").set_input_files(scans[0])
    expect(page.get_by_alt_text("Script 3")).to_have_js_property("naturalWidth", 50)
    page.get_by_label("Go on with a file").set_input_files(files[0])
    expect(page.get_by_label("A name for them")).to_have_value("9B")
    page.get_by_role("link", name="3. Record").click()
    expect(page.locator(".record")).to_contain_text("Cy: not counted")

    page = chair(visit, url, *files)
    expect(page.locator(".flag")).to_contain_text("made on other scripts, “9C”")
    rows = ("Ana 2 of 4 Softer (+1.00)", "Bo 2 of 4 Harder (−1.00)")
    assert_rows(page, "Who marks harder or softer", *rows)
    assert "eference" not in page.locator(".step").inner_text()


def test_people_who_share_a_tab_or_revise_a_file_are_each_counted_once(visit, course, tmp_path):
    more = [exemplar(f"I like {word}.", core=word != "eggs") for word in (*REFERENCE, "eggs")]
    url = address(course, exemplars=more)
    page = visit(url)
    judge(page, {"apples": "AA"})
    core = export(page, "Ana", tmp_path)
    press(page, "Next moderator")
    judge(page, {"apples": "EE"})
    other = visit(url)
    other.get_by_label("Go on with a file").set_input_files(export(page, "Bo", tmp_path))
    other.get_by_label("All the samples").check()
    judge(other, {"apples": "AA", "eggs": "BB"})
    revised, renamed = export(other, "Bo", tmp_path), export(other, "Bo Lee", tmp_path)
    page.get_by_role("link", name="2. Compare").click()
    expect(page.get_by_role("row", name="All criteria")).to_contain_text("0 of 2 (0%)")
    page.get_by_label("Drop everyone").set_input_files(revised)
    expect(page.get_by_role("row", name="All criteria")).to_contain_text("2 of 2 (100%)")
    for files in ((core, revised, renamed), (revised, renamed, core)):
        page = chair(visit, url, *files)
        expect(page.get_by_role("row", name="All criteria")).to_contain_text("8 of 8 (100%)")
        expect(page.locator(".flag")).to_contain_text("Bo Lee and Bo were saved from the same")
    page.get_by_label("Show the reference levels").check()
    page.get_by_role("link", name="1. Judge").click()
    expect(page.locator(".item .prompt")).to_have_count(10)
    assert page.locator(".item input").count() == 0


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("moderation-format-*.json")))
def test_a_file_in_each_released_format_opens_whole(visit, course, file):
    page = chair(visit, address(course), file)
    expect(page.get_by_role("row", name="All criteria")).to_contain_text("1 of 2 (50%)")
    assert page.locator(".flag").count() == 0
    page.get_by_role("link", name="3. Record").click()
    for words in ("Dee", "2027-01-05", "It names apples", "Ask why"):
        expect(page.locator(".record")).to_contain_text(words)
