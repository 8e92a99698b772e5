"""A service's signature gives both its serializer and its default form."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict, Unpack

import pytest
from django.http import QueryDict
from rest_framework.exceptions import ValidationError

from campaign.api.parsing import parse
from campaign.api.signatures import serializer_for
from campaign.core.journal.actions import Action
from campaign.core.journal.arguments import Ask, Faces, Key, Name, Omittable, OneLine, Party
from campaign.web.signatures import form_for
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Tier


class Share(TypedDict):
    who: Key
    coins: NotRequired[int]


def bribe(
    work,
    *,
    characters: Party,
    target: Annotated[Key, Ask("Whom", among=CastMember)],
    coins: Annotated[int, Ask(help="A bar is 100.")] = 5,
    note: str = "",
    hoped_for: Tier | None = None,
    faces: Faces = None,
    shares: Sequence[Share] = (),
):
    pass


BRIBE = Action(bribe, "bribe", "Bribe", game=None, for_players=False, undoable=True)
BODY = serializer_for(bribe, "BribeBody", without=["characters"])


def test_a_body_takes_the_arguments_and_leaves_out_what_has_a_default():
    assert parse(BODY, {"target": "a"}) == {"target": "a"}
    whole = {"target": "a", "note": "", "hoped_for": None, "faces": [4], "shares": [{"who": "b"}]}
    assert parse(BODY, whole) == whole
    assert parse(BODY, {"target": "a", "hoped_for": "liked"})["hoped_for"] is Tier.LIKED
    assert BODY().fields["coins"].help_text == "A bar is 100."


@pytest.mark.parametrize(
    "wrong",
    [{"target": ""}, {"coins": "many"}, {"coins": None}, {"characters": []}, {"shares": [{}]}],
)
def test_a_body_refuses_by_field(wrong):
    with pytest.raises(ValidationError) as refusal:
        parse(BODY, {"target": "a", **wrong})
    assert refusal.value.detail.keys() == wrong.keys()


def test_a_form_takes_names_and_leaves_out_what_is_blank(table):
    typed = QueryDict("characters=party&target=pik&coins=&note=Gold&faces=4 10")
    form = form_for(BRIBE, "shares")(typed, campaign=table.campaign)
    assert form.is_valid(), form.errors
    assert form["target"].label == "Whom"
    assert form.arguments() == {
        "characters": [table.mara, table.dov],
        "target": table.pike,
        "note": "Gold",
        "faces": [4, 10],
    }


def test_an_argument_that_no_field_can_ask_for_says_so():
    with pytest.raises(TypeError, match="No form field"):
        form_for(BRIBE)


class Extras(TypedDict, total=False):
    price: Omittable[int]
    count: Annotated[int, Ask(initial=1, needed=True)]


def order(
    work,
    *,
    item: Key,
    name: Name,
    note: Annotated[OneLine, Ask(blank=True)],
    **more: Unpack[Extras],
):
    pass


ORDER = Action(order, "order", "Order", game=None, for_players=False, undoable=True)
AN_ORDER = {"item": "a", "name": "Rope", "note": ""}


@pytest.mark.parametrize(
    "wrong", [{"price": None}, {"name": ""}, {"name": "x" * 121}, {"note": "x" * 501}]
)
def test_unpacked_keys_and_short_texts_are_arguments_too(wrong):
    body = serializer_for(order, "OrderBody")
    assert parse(body, AN_ORDER | {"price": 3}) == AN_ORDER | {"price": 3}
    with pytest.raises(ValidationError) as refusal:
        parse(body, AN_ORDER | wrong)
    assert refusal.value.detail.keys() == wrong.keys()


def test_a_form_hides_a_key_that_has_no_picker_and_insists_on_what_is_needed():
    fields = form_for(ORDER).base_fields
    assert fields["item"].widget.is_hidden
    assert (fields["count"].required, fields["price"].required) == (True, False)


def rank(
    work,
    *,
    tier: Annotated[Tier | None, Ask(blank=True, none="Unranked", chips=True)],
    motto: Annotated[str, Ask(most=5)] = "",
    years: Annotated[Sequence[int], Ask(most=1)] = (),
):
    pass


@pytest.mark.parametrize("wrong", [{"tier": ""}, {"motto": "Onward"}, {"years": [1, 2]}])
def test_a_body_keeps_to_the_limits_that_are_asked_for(wrong):
    with pytest.raises(ValidationError) as refusal:
        parse(serializer_for(rank, "RankBody"), {"tier": None, **wrong})
    assert refusal.value.detail.keys() == wrong.keys()


def test_a_form_passes_none_for_an_empty_choice_that_has_no_default(table):
    ranking = Action(rank, "rank", "Rank", game=None, for_players=False, undoable=True)
    form = form_for(ranking, "years")(QueryDict("tier="), campaign=table.campaign)
    assert form.is_valid(), form.errors
    assert form.arguments() == {"tier": None, "motto": ""}
    assert (form["tier"][0].choice_label, form["tier"].widget_type) == ("Unranked", "radioselect")
