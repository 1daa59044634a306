"""Writing and reading English and numbers.

These are defined in `moo.text`, because the server's commands must speak and read as games do.
"""

from moo.text.english import capitalised, counted, listed, percent, plural, summarised, with_article
from moo.text.numbers import NUMBER_WORDS, ORDINALS, amount, looks_numeric, whole_number
from moo.text.typed import plain

__all__ = [
    "NUMBER_WORDS",
    "ORDINALS",
    "amount",
    "capitalised",
    "counted",
    "listed",
    "looks_numeric",
    "percent",
    "plain",
    "plural",
    "summarised",
    "whole_number",
    "with_article",
]
