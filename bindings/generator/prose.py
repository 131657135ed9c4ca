"""The header's comments, with C's names changed to a binding's."""

import re
from collections.abc import Callable

from header import Header, enum_member

NOTICE = "Generated from include/golf.h by `python3 bindings/generator`; do not edit."


def translate(header: Header, doc: str, spell: Callable[[str], str], constant: Callable[[str, str], str]) -> list[str]:
    """`spell` writes a function's or a field's name, and `constant` an enum's name and its member's."""
    functions = {function.name: function.short_name for function in header.functions}

    def rename(match: re.Match[str]) -> str:
        word = match[0]
        enum, member = enum_member(word)
        if word.startswith("GOLF_"):
            return constant(enum, member).strip(".")
        return word if word.endswith("_") else spell(functions.get(word, word))

    # A table's first paragraph is about the model, and the rest about pointers and statuses.
    doc = re.sub(r" This is how every table works:.*", "", doc, flags=re.DOTALL)
    return re.sub(r"\bGOLF_\w+|\bgolf_\w+|(?<=`)[a-z]+[A-Z]\w*(?=`)", rename, doc).splitlines()
