import pytest

from campaign.core.journal.services import undo
from campaign.core.refusals import Invalid
from rules.standing.tiers import Tier
from tests.prebuilt import built_once


def said(answer):
    return " ".join(step["text"] for outcome in answer["outcomes"] for step in outcome["steps"])


def seen_by(person):
    response = person.api.get("me/")
    return response.content, response.headers["ETag"]


def known(person):
    return person.knows()["characters"][0]["standing"]


@pytest.fixture
@built_once
def joined(table):
    """Pike had a record of her own with Mara, and then joined the Ferrymen."""
    table.change(table.mara, table.pike, points=900, note="Carried her peat")
    table.change(table.mara, table.ferrymen, tier=Tier.RESPECTED, score=40)
    table.change(table.dov, table.ferrymen, points=-325)
    table.edit("individuals", table.pike, affiliation=table.ferrymen)
    return table


@pytest.fixture
@built_once
def spy(table):
    """Mara tracks Pike, who is secretly of the Night Barges. Dov tracks the Barges."""
    table.change(table.mara, table.barges, tier=Tier.ADORED)
    table.edit("individuals", table.pike, affiliation=table.barges, secret_membership=True)
    table.track(table.mara, table.pike, "score")
    table.track(table.dov, table.barges, "score")
    return table


def test_joining_archives_the_personal_record_and_keeps_its_history_on_show(joined):
    joined.change(joined.mara, joined.pike, points=10)
    assert joined.standing(joined.mara, joined.ferrymen) == "Respected 50"
    own = joined.url("own-record", joined.mara, joined.pike)
    assert own in joined.gm.web.get(joined.url("individuals-show", joined.pike)).text
    assert "Carried her peat" in joined.gm.web.get(own).text
    pair = {"character": joined.mara, "target": joined.pike}
    assert [r["score"] for r in joined.gm.api.rows("standing/history/", **pair, own=True)] == [900]


def by_patch(table, way):
    return table.gm.api.patch(f"individuals/{table.pike}/", affiliation=None, leaving=way)


def by_form(table, way):
    typed = {"name": "Pike", "affiliation": "", "leaving": way}
    return table.gm.web.post(table.url("individuals-edit", table.pike), typed)


def by_button(table, way):
    return table.gm.web.post(table.url("leave-affiliation", table.pike), {"leaving": way})


@pytest.mark.parametrize("leave", [by_patch, by_form, by_button])
@pytest.mark.parametrize(
    ("way", "records"),
    [
        ("own", ["Neutral 900", "Neutral 0"]),
        ("copy", ["Respected 40", "Tolerable 2,925"]),
        ("default", ["Neutral 0", "Neutral 0"]),
    ],
)
def test_leaving_gives_the_record_that_the_gm_chose_by_any_route(joined, leave, way, records):
    assert leave(joined, way).status_code in (200, 302)
    assert joined.gm.api.get(f"individuals/{joined.pike}/").json()["affiliation"] is None
    assert [joined.standing(who, joined.pike) for who in (joined.mara, joined.dov)] == records
    assert joined.standing(joined.mara, joined.ferrymen) == "Respected 40"


def test_leaving_never_lifts_a_personal_hatred(table):
    table.change(table.mara, table.pike, tier=Tier.HATED, confirm_hated=True)
    table.edit("individuals", table.pike, affiliation=table.ferrymen)
    assert by_patch(table, "copy").status_code == 200
    assert table.standing(table.mara, table.pike) == "Hated"


def test_an_answer_for_one_who_is_not_leaving_is_refused_by_name(table):
    with pytest.raises(Invalid) as refused:
        table.edit("individuals", table.oda, leaving="copy")
    assert refused.value.field == "leaving"


def test_a_secret_membership_needs_an_affiliation(table):
    with pytest.raises(Invalid) as refused:
        table.edit("individuals", table.pike, secret_membership=True)
    assert refused.value.field == "secret_membership"


def test_how_acts_toward_a_member_count_takes_effect_and_shows_in_the_preview(table):
    table.edit("affiliations", table.ferrymen, member_acts="half", member_terms="Murder is Hated.")
    body = {"characters": [table.mara], "target": table.oda, "level": "considerable"}
    preview = said(table.gm.api.post("standing/changes/preview/", **body).json())
    assert "+650 becomes +325" in preview
    assert "Murder is Hated." in preview
    table.gm.api.post("standing/changes/", **body)
    table.change(table.mara, table.ferrymen, points=650)
    assert table.standing(table.mara, table.ferrymen) == "Neutral 975"


def test_tracking_a_secret_member_shows_neither_the_guilds_name_nor_its_tier(spy):
    line = {
        "id": spy.pike,
        "name": "Pike",
        "tier": "neutral",
        "current": True,
        "score": 0,
        "cap": 6_500,
    }
    assert known(spy.player) == [line]
    spy.change(spy.mara, spy.barges, points=325)
    assert known(spy.player) == [line]
    spy.track(spy.mara, spy.pike, "none")
    assert known(spy.player) == [
        {"id": spy.pike, "name": "Pike", "tier": "neutral", "current": False, "score": 0}
    ]


def test_secretly_joining_moving_and_leaving_change_no_byte_for_a_tracker(table):
    landing = table.add("locations", "Landing")
    folk = table.add("cultures", "Delta Folk", areas=[landing])
    table.edit("characters", table.mara, culture=folk)
    table.edit("individuals", table.pike, culture=folk, location=landing, rivals=[table.barges])
    for target in (table.pike, table.barges, table.ferrymen):
        table.track(table.mara, target, "score")
    assert [line["tier"] for line in known(table.player)] == ["neutral", "disliked", "liked"]
    before = seen_by(table.player)
    for values in (
        {"affiliation": table.ferrymen, "secret_membership": True},
        {"affiliation": table.barges},
        {"affiliation": None},
    ):
        assert table.edit("individuals", table.pike, **values).secret
        assert seen_by(table.player) == before


@pytest.mark.parametrize("way", ["copy", "default"])
def test_a_tracked_secret_member_cannot_leave_with_a_record_that_would_show_it(spy, way):
    with pytest.raises(Invalid, match="would see their Standing change"):
        spy.edit("individuals", spy.pike, affiliation=None, leaving=way)


def test_an_act_toward_a_secret_member_is_held_and_moves_nothing(spy):
    spy.edit("individuals", spy.pike, friends=[spy.ferrymen])
    before = seen_by(spy.player), seen_by(spy.other_player)
    entry = spy.change(spy.dov, spy.pike, tier=Tier.HATED, note="Burned her boat")
    assert entry.secret
    assert entry.result["changes"][0]["held"]
    assert (seen_by(spy.player), seen_by(spy.other_player)) == before
    assert spy.standing(spy.dov, spy.barges) == spy.standing(spy.dov, spy.pike) == "Neutral 0"
    assert set(entry.touches.exclude(model="").values_list("model", flat=True)) == {
        "standing.heldact"
    }
    assert "An act toward Pike is held" in spy.gm.web.get(spy.url("table")).text
    (held,) = spy.gm.api.rows("standing/held/")
    assert (held["tier"], held["summary"]) == ("hated", entry.summary)
    refused = spy.gm.api.post("standing/held/settle/", acts=[held["id"]], verdict="apply")
    assert refused.status_code == 409


def test_held_acts_apply_in_their_order_once_and_come_back_with_an_undo(spy):
    spy.change(spy.dov, spy.barges, points=6_400)
    for points in (650, -650):
        spy.change(spy.dov, spy.pike, points=points)
    body = {"acts": [row["id"] for row in spy.gm.api.rows("standing/held/")][::-1]}
    body["verdict"] = "apply"
    assert "may guess" in said(spy.gm.api.post("standing/held/settle/preview/", **body).json())
    applied = spy.gm.api.post("standing/held/settle/", **body).json()
    assert known(spy.other_player)[0]["score"] == 2_600
    assert b"Pike" not in seen_by(spy.other_player)[0]
    assert spy.gm.api.post("standing/held/settle/", **body).status_code == 400
    undo(spy.gm.actor, entry=applied["entry"])
    assert len(spy.gm.api.rows("standing/held/")) == 2


def test_a_dropped_act_moves_nothing(spy):
    spy.change(spy.dov, spy.pike, points=650)
    typed = {"acts": [spy.gm.api.rows("standing/held/")[0]["id"]], "verdict": "drop"}
    for _ in range(2):
        tap = spy.gm.web.post(spy.url("held", spy.pike), {**typed, "request_key": "once"})
        assert tap.status_code == 302
    assert spy.gm.api.rows("standing/held/") == []
    assert spy.standing(spy.dov, spy.barges) == "Neutral 0"


def test_an_impossible_act_is_refused_and_not_held(spy):
    with pytest.raises(Invalid, match="below its cap"):
        spy.change(spy.dov, spy.pike, tier=Tier.NEUTRAL, score=7_000)


def test_an_override_does_not_reach_the_guild_through_a_secret_member(spy):
    body = {"character": spy.dov, "target": spy.pike, "tier": "liked", "reason": "A slip"}
    assert spy.gm.api.post("standing/overrides/", **body).status_code == 400


def test_revealing_offers_the_held_acts_and_grants_no_tracking_of_the_guild(spy):
    spy.change(spy.mara, spy.pike, points=650)
    response = spy.gm.web.post(spy.url("reveal-membership", spy.pike))
    assert response.url == spy.url("held", spy.pike)
    assert known(spy.player) == [
        {"id": spy.pike, "name": "Pike", "tier": "neutral", "current": False, "score": 0}
    ]
    spy.change(spy.mara, spy.pike, points=10)
    assert spy.standing(spy.mara, spy.barges) == "Adored 10"
