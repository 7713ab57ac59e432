"""Times the moderation page in Chromium, for a usual meeting and for a very large one."""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from browsing import launch  # noqa: E402
from courses import Course  # noqa: E402

LEVELS = list("EDCBA")
PAINTED = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
CHOOSE = f"""async (select) => {{
  const start = performance.now();
  select.selectedIndex = 2;
  select.dispatchEvent(new Event("input"));
  await ({PAINTED})();
  return performance.now() - start;
}}"""


def row(browser: Browser, folder: Path, moderators: int, scripts: int, count: int) -> str:
    descriptors = {level: f"Work at level {level}." for level in LEVELS}
    criteria = {f"c{n}": {"title": f"Part {n}", "descriptors": descriptors} for n in range(count)}
    course = Course(folder).content("Text", rubric={"levels": LEVELS, "criteria": criteria})
    address = (course.built("--only", "pages").out / "staff/one/moderation.html").as_uri()
    with browser.new_page() as page:
        page.goto(address)
        opened = page.evaluate(f"({PAINTED})().then(() => performance.now())")
        page.get_by_label("Your name").fill("First")
        page.get_by_label("A name for them").fill("9B")
        with page.expect_download() as download:
            page.get_by_role("button", name="Export my").click()
        saved = json.loads(download.value.path().read_bytes()) | {"scripts": scripts}
    dice, files = random.Random(1), []
    for number in range(moderators):
        saved["markers"][0]["name"] = f"Moderator {number}"
        saved["markers"][0]["judgements"] = [
            {"item": f"script-{n + 1}", "label": "", "criterion": name, "note": "Some words"}
            | {"level": dice.choice(LEVELS)}
            for n in range(scripts)
            for name in criteria
        ]
        files.append(folder / f"{number}.json")
        files[-1].write_text(json.dumps(saved))
    with browser.new_page() as page:
        page.goto(f"{address}#compare")
        start = time.perf_counter()
        page.locator(".drop input").set_input_files(files)
        page.locator(".discussion").wait_for()
        page.evaluate(PAINTED)
        compared = (time.perf_counter() - start) * 1000
        page.locator("[name=moderator]").fill("On paper")
        page.keyboard.press("Enter")
        typed = page.locator(".grid select").first.evaluate(CHOOSE)
    times = " | ".join(f"{each:.0f} ms" for each in (opened, compared, typed))
    return f"| {moderators} moderators, {scripts} scripts, {count} criteria | {times} |"


def main() -> None:
    print("| Meeting | Page opens | Files compared | A level typed in |\n|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in ((5, 6, 2), (30, 40, 10)):
            with tempfile.TemporaryDirectory() as folder:
                print(row(browser, Path(folder), *size), flush=True)


if __name__ == "__main__":
    main()
