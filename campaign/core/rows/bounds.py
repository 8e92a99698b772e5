"""What a field may hold, declared on the field so that a restored file is held to it too."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Protocol

from django.core.validators import MaxValueValidator, MinValueValidator


class Worded(Protocol):
    @property
    def label(self) -> str: ...


def between(lowest: int, highest: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(lowest), MaxValueValidator(highest)]


def one_of(words: Iterable[StrEnum]) -> list[tuple[str, str]]:
    """For a field that no form offers."""
    return [(word.value, word.value) for word in words]


def choices_of(words: Iterable[Worded]) -> list[tuple[str, str]]:
    """For a field that people see, in the labels that the rules give its values."""
    return [(str(word), word.label) for word in words]
