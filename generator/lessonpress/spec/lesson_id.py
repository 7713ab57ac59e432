"""A lesson's id is the name of a folder, in the course and in both sites, on any system."""

import re

from lessonpress.spec.values import NAME, NAME_HINT

_THE_SITES_OWN = ("assets", "images")
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"


def unfit_id(lesson_id: str) -> tuple[str, str] | None:
    """The fact and the repair, if a lesson cannot have it."""
    if not re.fullmatch(NAME, lesson_id):
        return f"a lesson's folder cannot be '{lesson_id}'", NAME_HINT
    if lesson_id.lower() in _THE_SITES_OWN:
        return f"the site has its own '{lesson_id.lower()}' folder", "Choose another name."
    if re.fullmatch(_DEVICES, lesson_id.lower()):
        return f"Windows cannot have a folder called '{lesson_id}'", "Choose another name."
    return None
