"""Centres that a student places in one challenge, and takes to a later run."""

from lessonpress.compute import challenges
from lessonpress.packs.edition import Edition
from lessonpress.problems import ProblemError, refuse
from lessonpress.spec.located import Text
from lessonpress.spec.tasks import Challenge


def check_carry(source_id: Text, run: Text, edition: Edition) -> str:
    """The name of the control that the centres go into."""
    source = next((each.item for each in edition.tasks() if each.id == source_id), None)
    if not isinstance(source, Challenge):
        raise ProblemError
    there, here = (
        edition.results.view(each, challenges.place_board, None, each).data["control"]
        for each in (source.run, run)
    )
    if (there["rows"], len(there["columns"])) != (here["rows"], len(here["columns"])):
        fact = f"the centres of '{source_id}' do not fit run '{run}'"
        raise refuse(source_id.place, fact, "Give both runs as many centres, and as many columns.")
    return str(here["name"])
