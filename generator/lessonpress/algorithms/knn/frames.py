"""A step as the stepper shows and tells it."""

from lessonpress.algorithms.knn import tables
from lessonpress.algorithms.knn.moment import Marked, Moment, moments
from lessonpress.algorithms.knn.picture import listing, scene
from lessonpress.algorithms.knn.steps import Step, smallest
from lessonpress.kernel.algorithm import Run
from lessonpress.kernel.scatter import FEW
from lessonpress.kernel.views import Frame, Prediction, Readout, Table
from lessonpress.kernel.words import capital, counted, tell

_NAMED = 12


def frame(run: Run[Step], index: int) -> Frame:
    now, readouts = Moment(run, index), {}
    if run.settings["new"]:
        several = len(run.settings["new"]) > 1
        guesses = [f"{vote.letter}: " * several + vote.guess for vote in now.decided]
        readouts["guess"] = Readout(tell("Guess"), ", ".join(guesses) or tell("none yet"))
    if run.settings["test"]:
        told = Marked(run).score.told if now.step.move == "test" else tell("none yet")
        readouts["accuracy"] = Readout(tell("Accuracy"), told)
    return Frame(now.title, sentence(now), _table(now), scene(now), readouts, _prediction(now))


def outcome(run: Run[Step]) -> dict[str, str]:
    told = {vote.letter: f"{vote.guess} ({vote.tally})" for vote in moments(run, "vote")}
    if not run.settings["test"]:
        return told
    marked = Marked(run)
    groups = {name: own.told for name, own in marked.groups.items()}
    return told | groups | {tell("Overall"): marked.score.told}


def sentence(now: Moment) -> str:
    """What just happened."""
    match now.step.move:
        case "start":
            some = counted(len(now.data.rows), "point", now.words)
            return tell("We start with {some} whose labels we know.", some=some)
        case "measure":
            return measuring(now)
        case "nearest":
            return _chosen(now)
        case "vote":
            return _voted(now)
    marked = Marked(now.run)
    some = counted(marked.score.total, "point", now.words)
    parts = [tell("We test on {some} that were kept back.", some=some)]
    parts.append(tell("It gets {score} right.", score=marked.score.told))
    return " ".join(parts + [f"{name}: {own.told}." for name, own in marked.groups.items()])


def measuring(now: Moment) -> str:
    parts = [tell("Measure from {new} to every {point}.", now.words, new=now.named)]
    if now.scaled:
        parts.append(tell("Divide each gap by the range of its column."))
    if now.settings["distance"] == "grid" and len(now.data.columns) > 1:
        parts.append(tell("Add the gaps to get the distance."))
    return " ".join(parts)


def _chosen(now: Moment) -> str:
    rows = now.step.nearest
    if len(rows) > _NAMED:
        text = tell("Keep the nearest {count}.", count=len(rows))
    elif len(rows) > 1:
        text = tell("The nearest {count} are {some}.", count=len(rows), some=now.mention(rows))
    else:
        text = tell("The nearest is {some}.", some=now.mention(rows))
    if not now.tied_out:
        return text
    other = capital(now.mention(now.tied_out[:1]))
    return f"{text} {tell('{some} is just as near, but comes later in the table.', some=other)}"


def _voted(now: Moment) -> str:
    parts = [
        tell("The votes are {tally}.", tally=now.tally) if now.settings["k"] > 1 else _chosen(now)
    ]
    if now.tied_vote:
        parts.append(tell("That is a tie, so the nearest of the tied voters decides."))
    parts.append(tell("The guess for {letter} is {guess}.", letter=now.letter, guess=now.guess))
    return " ".join(parts)


def _table(now: Moment) -> Table:
    if now.step.move == "start":
        return listing(now)
    if now.step.move == "test":
        return tables.accuracy(now.run, now.index)
    lone_vote = now.step.move == "vote" and now.settings["k"] == 1  # Its tally would say nothing.
    if (now.step.move == "measure" or lone_vote) and len(now.data.rows) <= FEW:
        return tables.distances(now.run, now.index)
    return (tables.votes if now.step.move == "vote" else tables.nearest)(now.run, now.index)


def _prediction(now: Moment) -> Prediction | None:
    if now.step.move == "measure":
        (row,) = smallest(now.step.distances, 1)
        question = tell(
            "What is the very nearest {point} to {letter}?", now.words, letter=now.letter
        )
        return Prediction(question, now.settings["classes"], now.labels[row])
    if now.step.move in ("nearest", "vote"):
        question = tell("What will the guess for {letter} be?", letter=now.letter)
        return Prediction(question, now.settings["classes"], now.at("vote").guess)
    if now.step.move == "start":
        return None
    bands = [tell("Half or fewer"), tell("More than half, but not all"), tell("All of them")]
    right, total = score = Marked(now.run).score
    band = bands[(2 * right > total) + (right == total)]
    return Prediction(tell("How many will it get right?"), bands, f"{band}: {score.told}")
