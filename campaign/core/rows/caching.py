"""Features that know nothing of each other often ask the same thing for one page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import wraps
from typing import Any

_answers: ContextVar[dict[Any, Any]] = ContextVar("answers")


@contextmanager
def read_only() -> Iterator[None]:
    """For work that writes nothing. What is `asked_once` is remembered until it ends."""
    token = _answers.set({})
    try:
        yield
    finally:
        _answers.reset(token)


def request_cached[*Asked, Answer](read: Callable[[*Asked], Answer]) -> Callable[[*Asked], Answer]:
    """Outside `read_only` this changes nothing. Its arguments must be hashable."""

    @wraps(read)
    def ask(*asked: *Asked) -> Answer:
        answers, question = _answers.get({}), (read, asked)
        if question not in answers:
            answers[question] = read(*asked)
        answer: Answer = copy(answers[question])
        return answer

    return ask
