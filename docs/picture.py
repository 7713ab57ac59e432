"""Makes the README's picture from the built site: a worksheet's page beside its stepper."""

import io
import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from browsing import launch  # noqa: E402

HEIGHT, GAP = 1000, 30


def main(site: str = "build") -> None:
    lesson = Path(site, "student/reef-clusters").resolve()
    sheet = pypdfium2.PdfDocument(lesson / "worksheet.pdf")[1].render(2).to_pil()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(
            viewport={"width": 900, "height": 900}, device_scale_factor=2
        )
        page.goto((lesson / "index.html").as_uri())
        stepper = page.locator(".stepper", has=page.get_by_role("heading", name="Six sites"))
        for _ in range(2):
            stepper.get_by_role("button", name="Next").click()
        screen = Image.open(io.BytesIO(stepper.screenshot()))
    sheet = ImageOps.expand(ImageOps.contain(sheet, (HEIGHT, HEIGHT)), 1, "#8d999f")
    screen = ImageOps.contain(screen, (HEIGHT, HEIGHT))
    both = Image.new("RGB", (sheet.width + GAP + screen.width, sheet.height), "white")
    both.paste(sheet)
    both.paste(screen, (sheet.width + GAP, (sheet.height - screen.height) // 2))
    both.quantize(128).save(ROOT / "docs/worksheet-and-stepper.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
