"""An author's text as blocks, with its values worked out and its images read."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar, cast

from lessonpress.compute.results import Results
from lessonpress.document.blocks import Block, Figure, Image, Line, line, plain_text
from lessonpress.document.markdown import to_blocks, to_line
from lessonpress.kernel.values import Series, printed, unit_of
from lessonpress.packs.pictures import image_from
from lessonpress.problems import Place, ProblemError, Report, refuse
from lessonpress.spec.located import Text, text_at
from lessonpress.spec.names import unknown

T = TypeVar("T")
SLIP = re.compile(r"\bslip\.([\w-]+)")
AS_TYPED = str.maketrans("‘’“”−", "''\"\"-")


def wording_of(printed_text: object) -> str:
    """Of blocks or a line, without the differences that a reader would not notice."""
    return plain_text(printed_text).translate(AS_TYPED)


class Prose:
    def __init__(
        self, results: Results, report: Report, slips: Mapping[str, str] | None = None
    ) -> None:
        """`slips` has what each `{{ slip.NAME }}` prints, in an exemplar."""
        self.results, self.report, self.slips = results, report, slips
        self._mistaken: dict[str, Prose] = {}
        self._read: dict[Hashable, Any] = {}
        self.faulty: set[Place] = set()
        self.expressions: dict[Place, list[str]] = {}

    def blocks(self, text: Text | None) -> list[Block]:
        return list(self._once(to_blocks, text))

    def line(self, text: Text | None) -> Line:
        return list(self._once(to_line, text))

    def wording(self, text: Text) -> str:
        """As it prints, for comparing with another text. Raises if its faults leave it unknown."""
        printed_text = wording_of(self.blocks(text))
        if text.place in self.faulty:
            raise ProblemError
        return printed_text

    def value_in(self, text: Text) -> Any:
        """Unrounded. None unless the text has exactly one expression."""
        expressions = self.expressions_in(text)
        sound = len(expressions) == 1 and text.place not in self.faulty
        return self.results.evaluate(expressions.pop(), text.place).value if sound else None

    def items(self, texts: Sequence[Text]) -> list[Line]:
        """A text that is only an expression for a list, such as a group's members, gives each."""
        lines: list[Line] = []
        for text in texts:
            value = self.value_in(text) if re.fullmatch(r"\{\{[^{}]*\}\}", text) else None
            if isinstance(value, list):
                lines += [line(printed(each)) for each in Series(value, unit_of(value)).items()]
            else:
                lines.append(self.line(text))
        return lines

    def under(self, mistake: str) -> "Prose":
        """Prints the values that a student with this mistake would get, and reports nothing."""
        if mistake not in self._mistaken:
            self._mistaken[mistake] = Prose(self.results.under(mistake), Report())
        return self._mistaken[mistake]

    def runs_in(self, text: Text) -> list[Text]:
        """The runs that a text takes values from."""
        lots = (self.results.runs_in(each, text.place) for each in self.expressions_in(text))
        return [run for lot in lots for run in lot]

    def sources_in(self, text: Text) -> list[Text]:
        """The lesson's own data sets that a text takes values from, however indirectly."""
        lots = (self.results.sources_of(each, text.place) for each in self.expressions_in(text))
        return [name for lot in lots for name in lot]

    def expressions_in(self, text: Text) -> list[str]:
        self.blocks(text)
        return list(dict.fromkeys(self.expressions.get(text.place, [])))

    def image(self, file: Text, alt: str, share: int = 60) -> Image:
        if not alt.strip():
            hint = "Say what the image shows, for someone who cannot see it."
            raise refuse(file.place, "this image has no alt text", hint)
        if "://" in file:
            hint = "Save the image beside the lesson, so that the site asks nothing of other hosts."
            raise refuse(file.place, "an image cannot come from the web", hint)
        return image_from(self.results.files.read(file), file, alt, self.results.cache, share=share)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Each sheet, key and deck asks for the same things again. A failure is kept too."""
        if key not in self._read:
            try:
                self._read[key] = make()
            except ProblemError as error:
                self._read[key] = error
        if isinstance(self._read[key], ProblemError):
            raise self._read[key]
        return cast(T, self._read[key])

    def _once(self, convert: Any, text: Text | None) -> Any:
        if not text:
            return ()
        key, shared = (convert, text.place, text), self.results.unvarying

        def read() -> Any:
            surroundings = _Surroundings(self, text)
            made = convert(text, surroundings)
            if not surroundings.used:
                shared[key] = made
            return made

        return shared[key] if key in shared else self.kept(key, read)


class _Surroundings:
    def __init__(self, prose: Prose, text: Text) -> None:
        self.prose, self.text, self.used = prose, text, False
        """Values and reports differ by version and by mistake, so only a text that used none of
        these reads the same in them all."""

    def value(self, expression: str) -> str:
        self.used = True
        with self.prose.report.catching():
            place = self.text.place_of(expression)
            if self.prose.slips is not None and (found := SLIP.fullmatch(expression.strip())):
                return self._slip(text_at(found[1], place), self.prose.slips)
            value = self.prose.results.evaluate(expression, place).value
            self.prose.expressions.setdefault(self.text.place, []).append(expression)
            return printed(value)
        self.prose.faulty.add(self.text.place)
        return "?"

    def _slip(self, name: Text, slips: Mapping[str, str]) -> str:
        if name not in slips:
            raise unknown("slip", name, slips)
        if not slips[name]:
            raise ProblemError
        return slips[name]

    def figure(self, file: str, alt: str, caption: str) -> Figure | None:
        self.used = True
        with self.prose.report.catching():
            return Figure(
                self.prose.image(text_at(file, self.text.place_of(file)), alt), line(caption)
            )
        return None

    def fault(self, fragment: str, fact: str, hint: str) -> None:
        self.used = True
        self.prose.report.error(self.text.place_of(fragment), fact, hint)
        self.prose.faulty.add(self.text.place)
