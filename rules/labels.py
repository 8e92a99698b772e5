"""Choices that have labels."""

from enum import StrEnum
from typing import Self


class Labelled(StrEnum):
    """`life_support` reads "Life support"."""

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Titled(StrEnum):
    """For terms that a book capitalises: `stamina_damage` reads "Stamina Damage"."""

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


class Captioned(StrEnum):
    """Each member gives its own: `HALF = "half", "At half their points"`."""

    label: str

    def __new__(cls, value: str, label: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.label = value, label or value.capitalize()
        return member
