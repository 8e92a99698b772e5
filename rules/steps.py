"""What a rule returns: a result with the steps that explain it. Or it raises `Illegal`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    """One sentence that explains a result. `house` marks a house rule, which is not in the book."""

    text: str
    house: bool = False
    warning: bool = False
    # A long list that the sentence sums up. Pages fold it away.
    details: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ruling[T]:
    result: T
    steps: tuple[Step, ...] = ()


class Illegal(ValueError):
    """An input that breaks a rule. `field` names the argument at fault."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: list[str], most: int | None = None) -> str:
    """Join words as a sentence does: "Mara, Dov and Ilse". Several past `most` are counted."""
    if most and len(words) > most + 1:
        words = [*words[:most], f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
