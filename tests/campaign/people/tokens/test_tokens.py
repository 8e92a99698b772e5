import pytest
from django.contrib.sessions.models import Session

from campaign.core.accounts.models import Token
from campaign.people.tokens.services import MOST_TOKENS, create_token
from tests.table import Api, Table


def test_a_token_from_the_account_page_is_shown_once_and_stored_nowhere(table):
    typed = {"name": "Dice bot", "campaign": table.campaign.id, "read_only": "on"}
    page = table.gm.web.post("/account/", typed)
    secret, token = page.context["secret"], Token.objects.get()
    assert secret in page.text
    assert secret not in table.gm.web.get("/account/").text
    stored = [*Token.objects.values(), *(each.get_decoded() for each in Session.objects.all())]
    assert secret not in str(stored)
    assert (token.campaign, token.read_only) == (table.campaign, True)

    api = Api(secret, table.campaign.id)
    table.player.web.post(f"/account/tokens/{token.id}/revoke/")
    assert api.get("characters/").status_code == 200
    for _ in range(2):
        assert table.gm.web.post(f"/account/tokens/{token.id}/revoke/").url == "/account/"
    assert api.get("characters/").status_code == 401


def test_the_api_makes_lists_and_revokes_only_ones_own_tokens(table):
    made = table.gm.api.post("/tokens/", name="Dice bot", read_only=True).json()
    api = Api(made.pop("token"), table.campaign.id)
    assert table.gm.api.rows("/tokens/")[-1] == made
    assert api.post("characters/", name="Ilse").status_code == 403
    assert made not in table.player.api.rows("/tokens/")
    assert table.player.api.delete(f"/tokens/{made['id']}/").status_code == 404
    assert table.gm.api.delete(f"/tokens/{made['id']}/").status_code == 204
    assert api.get("characters/").status_code == 401


@pytest.mark.parametrize("limit", ["campaign", "read_only"])
def test_a_limited_token_cannot_widen_its_own_reach(table, limit):
    api = table.gm.token(**{limit: table.campaign if limit == "campaign" else True})
    code = Table().gm.api.post("invites/").json()["code"]
    answers = [
        api.get("/tokens/"),
        api.post("/tokens/", name="Wider"),
        api.delete(f"/tokens/{table.gm.user.tokens.get().id}/"),
        api.post(f"/invites/{code}/accept/"),
        api.post("/campaigns/", name="Another"),
        api.post("/campaigns/sample/"),
    ]
    assert {answer.status_code for answer in answers} == {403}


def test_a_token_for_one_campaign_finds_no_other(table):
    other = table.gm.api.post("/campaigns/", name="Other").json()["id"]
    assert table.gm.token(campaign=table.campaign).get(f"/campaigns/{other}/").status_code == 404


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("name", name) for name in (" ", "a\0b", "x" * 121, "COMPANION")),
        *(("campaign", key) for key in ("a\0b", "nowhere", "theirs")),
    ],
)
def test_a_bad_token_is_refused_by_name(table, field, value):
    typed = {"name": "Dice bot", field: Table().campaign.id if value == "theirs" else value}
    answer = table.gm.api.post("/tokens/", **typed)
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (400, field)
    page = table.gm.web.post("/account/", typed)
    assert (page.status_code, list(page.context["form"].errors)) == (400, [field])
    assert f'value="{typed["name"]}"' in page.text
    assert table.gm.user.tokens.count() == 1


def test_an_account_holds_only_so_many_tokens(table):
    for number in range(MOST_TOKENS):
        create_token(table.gm.user, name=str(number))
    assert "at most 100" in table.gm.web.post("/account/", {"name": "One more"}).text


def test_a_repeat_with_the_same_key_gets_the_same_token_and_nobody_else_can(table):
    def make(api, name="Overlay"):
        return api.post("/tokens/", {"Idempotency-Key": "one"}, name=name)

    first, again = make(table.gm.api), make(table.gm.api)
    assert (again.status_code, again.json()) == (201, first.json())
    assert Api(first.json()["token"], table.campaign.id).get("me/").status_code == 200
    assert make(table.gm.api, "Another").status_code == 409
    # Another of the account's tokens cannot draw the secret out.
    assert make(table.gm.token()).status_code == 400
    # Nor does a late retry bring a revoked secret back.
    table.gm.api.delete(f"/tokens/{first.json()['id']}/")
    assert make(table.gm.api).json()["token"] != first.json()["token"]
