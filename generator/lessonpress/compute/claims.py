"""Whether a lesson's data and runs bear out what it says."""

from lessonpress.compute.scope import Scope
from lessonpress.kernel.expressions import Evaluation
from lessonpress.kernel.values import Series, in_full
from lessonpress.problems import refuse
from lessonpress.spec.assessment import Claim
from lessonpress.spec.located import Text


def check_claim(claim: Claim, scope: Scope) -> None:
    place = claim.check.place
    outcome = truth_of(claim.check, scope)
    if not outcome.value:
        compared = "".join(f"\n    {line}" for line in outcome.compared)
        hint = "Change the claim, or the data and settings, until the run bears it out."
        raise refuse(place, f"false claim: {' '.join(claim.says.split())}{compared}", hint)


def truth_of(check: Text, scope: Scope) -> Evaluation:
    outcome = scope.evaluate(check, check.place)
    if not isinstance(outcome.value, bool):
        fact = f"this check gives {in_full(outcome.value)[:200]}, not true or false"
        is_test = isinstance(outcome.value, Series) and outcome.value.is_test
        hint = "Put it inside all( ) or any( )." if is_test else ""
        raise refuse(check.place, fact, hint or "Compare it with something, using ==, < or >.")
    return outcome
