from hypothesis import given
from hypothesis import strategies as st

from campaign.world.writing.differences import differences, merged

TEXTS = st.text("ab \n.", max_size=40)


def without(change, passages):
    return "".join(each["text"] for each in passages if each["change"] != change)


@given(TEXTS, TEXTS)
def test_differences_hold_both_texts(old, new):
    found = differences(old, new)
    assert (without("added", found), without("removed", found)) == (old, new)


def test_one_changed_word_is_found_in_a_long_text():
    old = "\n\n".join(f"Paragraph {n} tells of the tide." for n in range(5_000))
    new = old.replace("7 tells of the tide", "7 tells of the moon")
    assert {each["text"] for each in differences(old, new) if each["change"] == "added"} >= {"moon"}


def test_texts_that_would_take_hours_to_compare_are_shown_as_replaced():
    old, new = "a\nb\n" * 50_000, "b\na\na\n" * 33_000
    assert [each["change"] for each in differences(old, new)] == ["removed", "added", "same"]


@given(TEXTS.map(str.strip), TEXTS.map(str.strip))
def test_a_merge_with_no_other_edit_or_with_the_same_one_is_that_edit(base, edit):
    assert merged(base, edit, base) == merged(base, base, edit) == merged(base, edit, edit) == edit


def test_edits_merge_unless_they_change_one_line():
    assert merged("a\nb\nc", "A\nb\nc", "a\nc") == "A\nc"
    assert merged("a", "a\nmine", "a\ntheirs") == "a\ntheirs\nmine"
    assert merged("a\nb\nc", "a\nB\nc", "a\nc") is None
