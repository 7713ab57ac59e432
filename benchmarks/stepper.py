"""Times the stepper in Chromium, from a loopback server with no compression and an empty cache."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from samples import generated_course

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from browsing import launch, serving  # noqa: E402

_FIELD = "input[aria-label^='Weight,'], input[aria-label$='($)']"
FIRST_FRAME = """
new MutationObserver((_, observer) => {
  if (!document.querySelector(".stepper.live")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.usable = performance.now())));
}).observe(document, { subtree: true, attributes: true });
"""
LOADED = """performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
BOOT = """async (field) => {
  const start = performance.now(), status = field.closest(".stepper").querySelector(".python");
  field.focus();
  while (!status.textContent.includes("ready")) await new Promise((go) => setTimeout(go, 10));
  return performance.now() - start;
}"""
REDRAW = """(field, value) => new Promise((done) => {
  const start = performance.now(), stepper = field.closest(".stepper");
  field.value = value;
  field.dispatchEvent(new Event("input"));
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(stepper.querySelector(".step-details"), { childList: true });
})"""


def row(name: str, course: Path, lesson: str, which: int, browser: Browser) -> str:
    with tempfile.TemporaryDirectory() as out:
        build = ("build", course, "--out", out)
        subprocess.run(
            [sys.executable, "-m", "lessonpress", *build], check=True, capture_output=True
        )
        with serving(Path(out, "student")) as root:
            usable = []
            for _ in range(5):
                for context in browser.contexts:
                    context.close()
                page = browser.new_page()
                page.add_init_script(FIRST_FRAME)
                page.goto(f"{root}/{lesson}/index.html", wait_until="networkidle")
                usable.append(page.wait_for_function("window.usable").json_value())
            loaded = page.evaluate(LOADED)
            field = page.locator(".stepper").nth(which).locator(_FIELD).first
            boot = field.evaluate(BOOT)
            redraws = [field.evaluate(REDRAW, weight) for weight in range(2, 22)]
    cells = [
        f"{statistics.median(usable):.0f} ms",
        f"{loaded / 1000:.0f} kB",
        f"{boot / 1000:.1f} s",
        f"{statistics.median(redraws):.0f} ms ({max(redraws):.0f})",
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    print("| Page | First frame | Loaded before Python | Python starts | Redraw (slowest) |")
    print("|---|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        print(row("`reef-clusters`, 5 steppers", ROOT / "content", "reef-clusters", 2, browser))
        print(row("`typical-wage`, a live chart", ROOT / "content", "typical-wage", 0, browser))
        for points in (36, 60, 300, 999):
            course = generated_course(Path(folder, str(points)), 1, points)
            print(row(f"Generated, {points} points", course, "lesson-0", 0, browser), flush=True)


if __name__ == "__main__":
    main()
