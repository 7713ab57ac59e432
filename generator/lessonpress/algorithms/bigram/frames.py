"""A step as the stepper shows and tells it, and as a worked example."""

from collections.abc import Sequence

from lessonpress.algorithms.bigram.dice import share_out, span
from lessonpress.algorithms.bigram.moment import Moment, label, quoted
from lessonpress.algorithms.bigram.picture import scene
from lessonpress.algorithms.bigram.steps import Step
from lessonpress.algorithms.bigram.tables import counts, faces, trace
from lessonpress.algorithms.bigram.text import STOP, Sentence, pairs_in, written
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.views import Frame, Passage, Prediction, Readout
from lessonpress.kernel.words import counted, listed, tell

_MOST_LISTED = 8


def frame(run: Run[Step], index: int) -> Frame:
    now = Moment(run, index)
    told, writing = _passage(now), now.step.move == "write"
    readouts = {"written": Readout(tell("It has written"), now.sentence)}
    small = len(now.rows) <= FEW  # Every step is sent to the page.
    table = trace(run, index) if writing else counts(run, index) if small else None
    shown = {} if run.settings["show"] == "counting" else readouts
    return Frame(told.title, told.text, table, scene(now), shown, _prediction(now))


def outcome(run: Run[Step]) -> dict[str, str]:
    end = Moment(run, len(run.steps) - 1)
    if not end.writing:
        return {tell("Different pairs"): str(len(end.step.counts))}
    return {tell("It has written"): end.sentence}


def working(run: Run[Step], steps: Sequence[int], rows: Sequence[int]) -> list[Passage]:
    """Unless some are chosen: the first sentence that is counted, and each word written."""
    end = Moment(run, len(run.steps) - 1)
    if rows:
        return [_counting(row + 1, each) for row, each in enumerate(end.text) if row in rows]
    if steps:
        return [_passage(Moment(run, index)) for index in steps]
    first = [] if run.steps[0].read else [_counting(1, end.text[0])]
    return first + [_passage(now) for now in end.writing]


def _passage(now: Moment) -> Passage:
    step = now.step
    if step.move == "count":
        return _counting(step.read, now.text[step.read - 1])
    if step.move == "write":
        title = tell("Word {number}", number=len(step.words))
        told = " ".join([_choice(now), *_ending(now)])
        return Passage(tell("Full stop") if now.finished else title, told)
    some = counted(len(now.text), "point", now.run.words)
    ready = tell("The table has counted the pairs of words in {some}.", some=some)
    empty = tell("The table is empty. The text has {some} to count.", some=some)
    return Passage(tell("Start"), ready if step.read else empty)


def _counting(number: int, sentence: Sentence) -> Passage:
    pairs = ", ".join(f"{label(word)} → {label(after)}" for word, after in pairs_in(sentence))
    text = tell(
        "“{text}” Add 1 for each pair: {pairs}.", text=written([*sentence, STOP]), pairs=pairs
    )
    return Passage(tell("Sentence {number}", number=number), text)


def _choice(now: Moment) -> str:
    ((word, after),) = now.pairs
    row, named = now.row(word), {"word": quoted(word), "after": quoted(after)}
    if len(row) == 1:
        return tell("Only {after} has ever followed {word}.", named)
    if now.by_dice:
        return _rolling(now, row, named)
    told = tell(
        "{after} has followed {word} most often: {times} of {total} times.",
        named,
        times=row[after],
        total=sum(row.values()),
    )
    tied = [quoted(each) for each in row if row[each] == row[after]]
    if len(tied) > 1:
        told = tell(
            "After {word}, {count} words tie. The one on the left wins: {after}.",
            named,
            count=len(tied),
        )
    return told


def _rolling(now: Moment, row: dict[str, int], named: dict[str, str]) -> str:
    *again, last = now.step.thrown
    told = []
    if len(row) <= _MOST_LISTED:
        told.append(tell("After {word}, the rolls are {faces}.", named, faces=faces(row, "; ")))
    if len(last) > 1:
        told.append(tell("It takes {count} dice, read as one number.", count=len(last)))
    if again:
        told.append(tell("We get {rolls}, and roll again.", rolls=listed(again)))
    return " ".join([*told, tell("We get {roll}, which is {after}.", named, roll=last)])


def _ending(now: Moment) -> list[str]:
    if not now.finished:
        cut = now.index == len(now.run.steps) - 1
        return [tell("It stops here, at its limit of words.")] * cut
    if now.step.words[:-1] in now.text:
        return [tell("That sentence is in the text.")]
    return [tell("That sentence is not in the text.")]


def _prediction(now: Moment) -> Prediction | None:
    if now.step.move == "count":
        last = max(now.pairs, key=now.step.counts.__getitem__)
        times, named = now.step.counts[last], {"word": quoted(last[0]), "after": quoted(last[1])}
        named["text"] = written([*now.text[now.step.read - 1], STOP])
        question = tell("Next is “{text}” What will the count be for {word} then {after}?", named)
        return Prediction(question, [*map(str, range(max(times - 2, 0), times + 2))], str(times))
    if now.step.move == "start" or not 1 < len(row := now.row(now.pairs[0][0])) <= _MOST_LISTED:
        return None
    ((word, after),), options = now.pairs, {each: label(each) for each in row}
    if now.by_dice:
        options = {each: f"{label(each)} ({span(t)})" for each, t in share_out(row).items()}
    question = tell("Which word will follow {word}?", word=quoted(word))
    return Prediction(question, [*options.values()], options[after])
