"""Limits and choices for model fields. Declared there, they also apply to a restored export."""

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
    """Choices with no labels, for a field that no form shows."""
    return [(word.value, word.value) for word in words]


def choices_of(words: Iterable[Worded]) -> list[tuple[str, str]]:
    """Choices with the labels that `rules` gives them, for a field that people see."""
    return [(str(word), word.label) for word in words]
