"""A lesson's page, for a place where the other lessons' pages are elsewhere or absent."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lessonpress.document.blocks import Block, Document, Span


def relinked(page: Document, new_link: Callable[[str], str]) -> Document:
    """Each link to another lesson goes through `new_link`. An empty link leaves only the words."""

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return [changed(each) for each in value]
        if isinstance(value, Span) and value.link.startswith("../"):
            return replace(value, link=new_link(value.link))
        if isinstance(value, Block):
            return replace(value, **{name: changed(each) for name, each in vars(value).items()})
        return value

    return replace(page, blocks=changed(page.blocks))
