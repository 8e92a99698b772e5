"""A cache for one page or projection, where several features often run the same query."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from functools import wraps
from typing import Any

from django.db import connection

_answers: ContextVar[dict[Any, Any]] = ContextVar("answers")


@contextmanager
def read_only() -> Iterator[None]:
    """Wrap code that writes nothing. Results of `request_cached` functions last until it ends."""
    token = _answers.set({})
    try:
        yield
    finally:
        _answers.reset(token)


@contextmanager
def keeping_its_plan() -> Iterator[None]:
    """Wrap a query that runs often. PostgreSQL takes longer to plan a small one than to run it.

    It applies only inside `read_only`. A long write can outgrow a plan that was made before it.
    """
    database: Any = connection
    database.keeps_plans = _answers.get(None) is not None
    try:
        yield
    finally:
        database.keeps_plans = False


def request_cached[*Asked, Answer](read: Callable[[*Asked], Answer]) -> Callable[[*Asked], Answer]:
    """Cache a function's results inside `read_only`. Its arguments must be hashable."""

    @wraps(read)
    def ask(*asked: *Asked) -> Answer:
        answers, question = _answers.get({}), (read, asked)
        if question not in answers:
            answers[question] = read(*asked)
        answer: Answer = copy(answers[question])
        return answer

    return ask
