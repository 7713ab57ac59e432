"""Times dragging, the lab and the class view in Chromium, on generated lessons."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml
from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from browsing import launch  # noqa: E402
from courses import activities_in  # noqa: E402
from playing import middle, press, question, says, write_code  # noqa: E402

# A real drag sends one move for each frame. This counts frames, and new results from Python.
DRAG = """async (handle) => {
  const picture = handle.closest(".picture"), box = picture.getBoundingClientRect();
  const described = () => picture.querySelector("svg").ariaLabel;
  const start = performance.now();
  let [frames, results, last, before, longest] = [0, 0, described(), start, 0];
  while (performance.now() - start < 4000) {
    const angle = (performance.now() - start) / 250;
    const clientX = box.left + box.width * (0.5 + 0.3 * Math.cos(angle));
    const clientY = box.top + box.height * (0.4 + 0.3 * Math.sin(angle));
    handle.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - before);
    [frames, results] = [frames + 1, results + (described() !== last)];
    [last, before] = [described(), performance.now()];
  }
  return [frames / 4, results / 4, longest];
}"""
STOP = """(button) => new Promise((done) => {
  const start = performance.now(), feedback = button.closest(".lab").querySelector(".feedback");
  new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - start)))
    .observe(feedback, { childList: true });
  button.click();
})"""


def built(course: Path, out: Path) -> Path:
    build = ("build", course, "--out", out, "--only", "pages")
    subprocess.run([sys.executable, "-m", "lessonpress", *build], check=True, capture_output=True)
    return out


def dragging(browser: Browser, folder: Path, points: int, block: dict[str, object]) -> str:
    clouds = [
        {"centre": at, "count": points // 4, "spread": 1.5}
        for at in ([2, 2], [8, 3], [3, 8], [9, 9])
    ]
    lesson = {
        "title": "Drag",
        "data": {"d": {"columns": ["x", "y"], "clouds": clouds}},
        "runs": {"r": {"algorithm": "kmeans", "data": "d", "k": 4}},
        "stages": [{"title": "Drag", "content": [block]}],
    }
    (folder / "lessons/one").mkdir(parents=True)
    (folder / "course.yaml").write_text("title: Benchmark")
    (folder / "lessons/one/lesson.yaml").write_text(yaml.safe_dump(lesson))
    with browser.new_page(viewport={"width": 1280, "height": 1000}) as page:
        page.goto((built(folder, folder / "out") / "student/one/index.html").as_uri())
        if "stepper" in block:
            press(page, "Next")
        handle = page.get_by_role("button", name="Move A")
        page.mouse.move(*middle(handle))
        page.mouse.down()
        expect(page.locator(".python")).to_contain_text("ready")
        frames, results, longest = handle.evaluate(DRAG)
    name = "Stepper" if "stepper" in block else "Map challenge"
    return f"| {name}, {points} points | {frames:.0f} | {longest:.0f} ms | {results:.0f} |"


def lab_rows(page: Page) -> list[str]:
    lab, solution = question(page, 1), (ROOT / "content/labs/segmenter/solution.py").read_text()

    def run(pause: float) -> float:
        write_code(lab, f"{solution}# {time.monotonic()}")
        time.sleep(pause)
        start = time.perf_counter()
        press(lab, "Run")
        lab.locator(".feedback.right").wait_for()
        return time.perf_counter() - start

    def stop() -> float:
        write_code(lab, "while True: pass")
        press(lab, "Run")
        says(lab, "Running")
        time.sleep(0.5)
        return float(lab.get_by_role("button", name="Stop").evaluate(STOP))

    first, again, ready = run(0), [run(0) for _ in range(3)], [run(5) for _ in range(3)]
    return [
        f"| First run, straight after opening the editor | {first:.1f} s |",
        f"| A run straight after an edit | {statistics.median(again):.1f} s |",
        f"| A run 5 s after an edit | {statistics.median(ready):.2f} s |",
        f"| Stop, in an endless loop (slowest of 5) | {max(stop() for _ in range(5)):.0f} ms |",
    ]


def project(page: Path, lesson: str, number: int, ran: bool) -> str:
    """A student who has tried everything, mostly wrongly, and whose code is their own."""
    dice, work = random.Random(number), []
    for each in activities_in(page):
        fields = (each.get("marking") or {}).get("right", [["", {"text": "Some writing. " * 20}]])
        tries = [
            [[k, dice.choice([v["text"], str(dice.randint(1, 9))])] for k, v in fields]
            for _ in range(3)
        ]
        entry = {key: each[key] for key in ("id", "label", "asked", "edition")}
        entry |= {"answer": tries[-1], "checks": tries}
        if each["kind"] == "lab":
            code = f"{each['starter']}# {number}"
            entry |= {"answer": [["", code]], "checks": []}
            entry |= {"best": {"code": code, "seed": 1, "score": each["baseline"]}} if ran else {}
        if each["kind"] == "place":
            places = [[a, f"{dice.randint(0, 99) / 10}, {dice.randint(0, 99) / 10}"] for a in "ABC"]
            entry |= {"answer": places, "checks": [places]}
        work.append(entry)
    about = {"id": lesson, "title": "", "course": "How machines learn"}
    head = {"format": "lessonpress-project", "version": 1, "saved": "2027-01-04T09:00:00Z"}
    return json.dumps(
        head | {"lesson": about, "id": str(number), "name": f"S{number}", "work": work}
    )


def class_row(browser: Browser, site: Path, lesson: str, count: int, ran: bool = True) -> str:
    files = [site / f"{lesson}-{number}.json" for number in range(count)]
    for number, file in enumerate(files):
        file.write_text(project(site / "student" / lesson / "index.html", lesson, number, ran))
    with browser.new_page() as page:
        page.goto((site / "staff" / lesson / "class.html").as_uri())
        start = time.perf_counter()
        page.locator("input[type=file]").set_input_files(files)
        page.wait_for_function(
            f"document.querySelectorAll('.marks-table tbody tr').length == {count}"
        )
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        shown = time.perf_counter() - start
        page.wait_for_function("!document.querySelector('[aria-disabled=true]')", timeout=600_000)
        name = f"`{lesson}`, {count} files{'' if ran else ' of code that was never run'}"
        return f"| {name} | {shown:.2f} s | {time.perf_counter() - start:.1f} s |"


def main() -> None:
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as name:
        browser, folder = launch(playwright), Path(name)
        print(
            "| Dragging | Frames a second | Longest frame | Recolourings a second |",
            "|---" * 4 + "|",
            sep="\n",
        )
        place = {"challenge": "Drag", "kind": "place", "run": "r"}
        for number, (points, block) in enumerate(
            [(20, place), (500, place), (1000, place), (500, {"stepper": "r"})]
        ):
            print(dragging(browser, folder / str(number), points, block), flush=True)
        site = built(ROOT / "content", folder / "site")
        with browser.new_page() as page:
            page.goto((site / "student/segmenter-lab/index.html").as_uri())
            print(
                "\n| The segmenter lab | Time |\n|---|---|", *lab_rows(page), sep="\n", flush=True
            )
        print("\n| Class view | Table shown | Every mark in |\n|---|---|---|")
        for lesson, count in (
            ("delivery-van", 300),
            ("reef-clusters", 300),
            ("music-groups", 300),
            ("delivery-van", 1500),
            ("segmenter-lab", 30),
        ):
            print(class_row(browser, site, lesson, count), flush=True)
        print(class_row(browser, site, "segmenter-lab", 30, ran=False))


if __name__ == "__main__":
    main()
