"""Which lessons come before which. `prerequisites` and `leads_to` say it from either end."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from lessonpress.packs.coverage.outline import Outline
from lessonpress.problems import Place, Report
from lessonpress.sources import Sources

Outlines = Mapping[str, Outline]
Earlier = dict[str, dict[str, Place]]
"""For each lesson, those that come just before it, and where that is said."""


def earlier_lessons(outlines: Outlines, sources: Sources) -> Earlier:
    earlier: Earlier = {name: {} for name in sorted(outlines)}
    for name in earlier:
        path = sources.place(sources.lesson_files[name]).path
        links = [(link["lesson"], name, link) for link in outlines[name]["after"]]
        links += [(name, link["lesson"], link) for link in outlines[name]["before"]]
        for first, then, link in links:
            if link["lesson"] in outlines:
                earlier[then].setdefault(first, Place(path, link["line"], link["column"]))
    return earlier


def check_no_cycle(earlier: Earlier, report: Report) -> None:
    """Each cycle is reported once, at the first of its links."""
    left = {name: dict(before) for name, before in earlier.items()}
    while cycle := _a_cycle(left):
        steps = list(pairwise(cycle))
        start = min(range(len(steps)), key=lambda n: left[steps[n][1]][steps[n][0]])
        steps = steps[start:] + steps[:start]
        here, *others = (left[then][first] for first, then in steps)
        told = " -> ".join([steps[0][0], *(then for _, then in steps)])
        elsewhere = ", ".join(f"{each.path}:{each.line}" for each in others)
        hint = f"Remove this link, or one at {elsewhere}." if others else "Remove this link."
        report.error(here, f"a cycle of prerequisites puts a lesson before itself: {told}", hint)
        del left[steps[0][1]][steps[0][0]]


def pathways(earlier: Earlier, outlines: Outlines) -> list[list[str]]:
    """Each set of linked lessons, in an order in which they can be taught.

    A lesson follows the one that it builds on as closely as it can, which keeps arrows short.
    """
    ranked = in_order(outlines)
    later = {name: [each for each in ranked if name in earlier[each]] for name in ranked}
    found: list[list[str]] = []
    for start in ranked:
        if any(start in each for each in found):
            continue
        linked = [start]
        for name in linked:  # It grows as it is read.
            linked += [each for each in (*earlier[name], *later[name]) if each not in linked]
        ready = [name for name in ranked if name in linked and not earlier[name]]
        taught: list[str] = []
        while ready:
            name, *waiting = ready
            taught.append(name)
            ready = [each for each in later[name] if earlier[each].keys() <= {*taught}] + waiting
        found.append(taught)
    return found


def in_order(outlines: Outlines) -> list[str]:
    return sorted(outlines, key=lambda name: (outlines[name]["order"], name))


def _a_cycle(earlier: Earlier) -> list[str]:
    try:
        TopologicalSorter(earlier).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
