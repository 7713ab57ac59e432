"""Turns the SVG on standard input into a PNG on standard output. `images` runs it as a program."""

import sys

import typst

from lessonpress.resources import FONTS

_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#set text(font: "Source Sans 3")
#context {
  let size = measure(image("drawing.svg"))
  let scale = 900pt / calc.max(size.width, size.height)
  image("drawing.svg", width: size.width * scale, height: size.height * scale)
}"""

if __name__ == "__main__":
    files = {"main.typ": _PAGE, "drawing.svg": sys.stdin.buffer.read()}
    compiler = typst.Compiler(font_paths=[FONTS], ignore_system_fonts=True)
    sys.stdout.buffer.write(compiler.compile(files, format="png", ppi=144))  # type: ignore[type-var,arg-type]
