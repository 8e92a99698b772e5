from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from campaign.core.rows.caching import read_only, request_cached


@pytest.fixture
def read():
    readings = count(1)
    return request_cached(lambda what: [what, next(readings)])


def test_each_question_is_asked_once_and_no_caller_can_spoil_the_answer(read):
    with read_only():
        read("party").clear()
        assert [read("party"), read("date")] == [["party", 1], ["date", 2]]


def test_nothing_is_remembered_outside_it_even_after_an_error(read):
    with pytest.raises(ValueError, match="broken"), read_only():  # noqa: PT012
        read("party")
        raise ValueError("broken")
    assert [read("party"), read("party")] == [["party", 2], ["party", 3]]
    with read_only():
        assert read("party") == ["party", 4]


def test_another_thread_shares_none_of_it(read):
    with read_only():
        read("party")
        assert ThreadPoolExecutor().submit(read, "party").result() == ["party", 2]
