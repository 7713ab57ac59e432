"""A lesson's exemplars as moderators meet them: shuffled, and known by number alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lessonpress.document.blocks import Block, plain_text
from lessonpress.packs.activities.mistakes import known_mistakes
from lessonpress.packs.edition import Edition
from lessonpress.packs.exhibits import exhibits
from lessonpress.packs.prose import SLIP, Prose
from lessonpress.problems import ProblemError, refuse
from lessonpress.sources import digest
from lessonpress.spec.assessment import CORE_SET, Exemplar, Slip
from lessonpress.spec.located import Text
from lessonpress.spec.names import unknown
from lessonpress.spec.part import texts_in
from lessonpress.theme import say


@dataclass(frozen=True)
class Sample:
    id: str
    """From the response as it was typed. Moderators' files are keyed by it."""
    label: str
    core: bool
    exemplar: Exemplar

    @property
    def origin(self) -> str:
        told = say(f"origin.{self.exemplar.origin}")
        return say("origin.speech", origin=told) if self.exemplar.speech else told

    @property
    def labelled(self) -> str:
        """Who gave the reference levels, if that is known."""
        otherwise = "model" if self.exemplar.origin == "model-written" else ""
        by = self.exemplar.labelled_by or otherwise
        return say(f"origin.labelled_by_{by}") if by else ""


@dataclass(frozen=True)
class Slipped:
    slip: Slip
    wrote: str
    right: str
    did: str
    """The computed mistake, in words."""


@dataclass(frozen=True)
class Response:
    blocks: Sequence[Block]
    slips: Sequence[Slipped]
    prose: Prose
    """It knows the slips, so quotes and reasons can use them too."""


def samples(edition: Edition) -> list[Sample]:
    """The core set comes first. The order owes nothing to the levels."""
    by_id: dict[str, Exemplar] = {}
    for exemplar in edition.lesson.exemplars:
        slips = [[each.right, each.wrote, each.mistake] for each in exemplar.slips.values()]
        typed = " ".join(texts_in([exemplar.response, slips])).split()
        twin = by_id.setdefault(digest(" ".join(typed).encode())[:12], exemplar)
        if twin is not exemplar:
            fact = f"this response is the same as that on line {twin.place('response').line}"
            edition.report.error(exemplar.place("response"), fact, "Remove one of them.")
    core = _core_set(by_id)
    first = _shuffled([name for name in by_id if name in core])
    further = _shuffled([name for name in by_id if name not in core])
    return [
        Sample(name, say("kit.sample", number=number), name in core, by_id[name])
        for number, name in enumerate(first + further, 1)
    ]


def response(exemplar: Exemplar, edition: Edition) -> Response:
    used = {name for text in texts_in(exemplar.response) for name in SLIP.findall(text)}
    slips: dict[str, Slipped] = {}
    for name, slip in exemplar.slips.items():
        with edition.report.catching():
            slips[name] = _slipped(slip, edition)
            if name not in used:
                hint = f"Write {{{{ slip.{name} }}}} where the student gives the value."
                raise refuse(name.place, "the response does not make this slip", hint)
    wrote = {str(name): slips[name].wrote if name in slips else "" for name in exemplar.slips}
    prose = Prose(edition.results, edition.report, wrote)
    blocks = exhibits(exemplar.response, replace(edition, prose=prose, sheet=None))
    return Response(blocks, list(slips.values()), prose)


def _shuffled(typed_order: list[str]) -> list[str]:
    """Authors tend to type them by level, so neither their order nor its reverse will do."""
    order = sorted(typed_order)
    gives_away = len(order) > 2 and typed_order in (order, order[::-1])
    return [*order[1:], order[0]] if gives_away else order


def _core_set(by_id: Mapping[str, Exemplar]) -> set[str]:
    """Those that the author chose, and then whichever add most levels to theirs."""
    shows = {
        name: {(criterion, each.level) for criterion, each in by_id[name].judgements.items()}
        for name in sorted(by_id)
    }
    core = {name for name, exemplar in by_id.items() if exemplar.core}
    while len(core) < min(CORE_SET, len(by_id)):
        shown = {pair for name in core for pair in shows[name]}
        adds = {name: len(pairs - shown) for name, pairs in shows.items() if name not in core}
        core.add(max(adds, key=adds.__getitem__))
    return core


def _slipped(slip: Slip, edition: Edition) -> Slipped:
    prose, did = edition.prose, ""
    prose.wording(slip.right)  # Raises if it is faulty.
    right = plain_text(prose.blocks(slip.right))
    if slip.mistake:
        did = _mistake(slip.mistake, slip.right, edition)
        mistaken = prose.under(slip.mistake)
        wrote = plain_text(mistaken.blocks(slip.right))
        if slip.right.place in mistaken.faulty:
            fact = "a run that makes this mistake has no such value"
            raise refuse(slip.mistake.place, fact, "Give the wrong value as 'wrote'.")
    elif slip.wrote:
        prose.wording(slip.wrote)
        wrote = plain_text(prose.blocks(slip.wrote))
    else:
        raise ProblemError
    if wrote.replace("-", "−") == right.replace("-", "−"):
        hint = "Choose a value that the slip changes."
        raise refuse(slip.place(), f"this is no slip: {wrote} is the right value", hint)
    return Slipped(slip, wrote, right, did)


def _mistake(name: Text, right: Text, edition: Edition) -> str:
    known = known_mistakes(edition.prose.runs_in(right), edition)
    if not known:
        hint = "Take 'right' from a run, as in \"{{ plain.centres.A }}\", or use 'wrote'."
        raise refuse(name.place, "no run here has mistakes to compute", hint)
    if name not in known:
        raise unknown("mistake", name, known)
    return known[name][0]
