import pytest

from campaign.core.journal.services import Blocked, undo
from rules.standing.tiers import Effect, Level, Tier
from standing.awards.services import change_standing
from standing.records.models import HeldAct
from standing.relationships.membership.services import Verdict, settle_held
from tests.standing.praise.delta import sentences
from tests.table import refused

FRIENDLY = "Temple praise Ferrymen threshold"
OVER_PIKE = ["Quill blowback Pike event", "Temple praise Pike event"]


@pytest.mark.parametrize(
    ("target", "points", "states"),
    [
        ("pike", 10, OVER_PIKE),
        ("pike", -10, ["Quill praise Pike event", "Temple blowback Pike event"]),
        ("ferrymen", 10, ["Ferrymen praise Ferrymen event", "Temple praise Ferrymen event"]),
        ("ferrymen", -10, ["Temple blowback Ferrymen event"]),
        # A member's own lists, by the Individual's rule; and Pike's Friends are a hop too far.
        ("oda", 10, ["Pike praise Oda event", "Quill blowback Oda event"]),
        ("oda", -10, ["Pike blowback Oda event", "Quill praise Oda event"]),
        # A list runs one way.
        ("temple", -10, []),
        ("pike", 0, []),
    ],
)
def test_help_and_harm_start_the_books_states(table, delta, target, points, states):
    table.change(table.mara, getattr(table, target), points=points)
    assert delta.states() == states
    assert delta.states(table.dov) == []


@pytest.mark.parametrize(
    ("target", "tier", "states"),
    [
        ("ferrymen", "liked", [FRIENDLY]),
        ("ferrymen", "tolerable", []),
        ("ferrymen", "disliked", ["Night blowback Ferrymen threshold"]),
        ("pike", "exalted", []),
        ("pike", "hated", []),
    ],
)
def test_only_an_affiliations_tier_meets_a_threshold(table, delta, target, tier, states):
    delta.set_tier(getattr(table, target), tier)
    assert delta.states() == states


def test_culture_defaults_meet_thresholds_too(table, delta):
    table.edit("affiliations", table.barges, rivals=[table.pike])
    delta.make_native(table.ferrymen)
    assert delta.states() == ["Pike blowback Night threshold", FRIENDLY]


def test_a_row_has_the_five_fields_and_members_are_not_listed(table, delta):
    table.add("individuals", "Yun", affiliation=table.temple)
    delta.set_tier(table.ferrymen, "liked")
    parties = {"character": table.mara, "holder": table.temple, "source": table.ferrymen}
    assert table.gm.api.rows("states/") == [{**parties, "kind": "praise", "cause": "threshold"}]
    assert table.gm.api.rows("states/", holder=table.pike) == []
    assert table.gm.api.get("states/", character="z" * 12).status_code == 404


def test_the_list_pages_to_its_end(table, delta):
    for target in (table.pike, table.oda, table.ferrymen):
        table.change(table.mara, target, points=1)
    first = table.gm.api.get("states/", limit=4).json()
    second = table.gm.api.client.get(first["next"]).json()
    assert first["results"] + second["results"] == table.gm.api.rows("states/")
    assert (len(second["results"]), second["next"]) == (2, None)


def test_both_kinds_coexist_neither_stacks_and_no_point_moves(table, delta):
    for points in (100, 100, -10):
        table.change(table.mara, table.pike, points=points)
    assert len(delta.states()) == 4
    assert {table.standing(table.mara, h) for h in (table.temple, table.quill)} == {"Neutral 0"}


def test_an_event_outlasts_its_own_change_of_tier_and_ends_with_the_next(table, delta):
    table.change(table.mara, table.pike, level=Level.LIFESAVING)
    assert (table.standing(table.mara, table.pike), delta.states()) == ("Liked 0", OVER_PIKE)
    table.change(table.mara, table.pike, points=100, effect=Effect.NEITHER)
    delta.set_tier(table.temple, "adored")
    assert delta.states() == OVER_PIKE
    delta.set_tier(table.pike, "neutral")
    delta.set_tier(table.pike, "liked")
    assert delta.states() == []


def test_the_same_help_again_renews_a_state_at_the_new_tier(table, delta):
    table.change(table.mara, table.pike, points=10)
    table.change(table.mara, table.pike, level=Level.LIFESAVING)
    table.edit("individuals", table.pike, description="Any edit looks for drift.")
    assert delta.states() == OVER_PIKE


def test_a_members_states_end_with_the_affiliations_tier(table, delta):
    table.change(table.mara, table.oda, points=10)
    delta.set_tier(table.ferrymen, "tolerable")
    assert delta.states() == []


def test_one_act_is_one_event_even_with_two_lines_on_a_record(table, delta):
    also = [{"target": table.ferrymen, "level": Level.LIFESAVING}]
    table.change(table.mara, table.oda, points=10, also=also)
    table.edit("individuals", table.oda, description="Any edit looks for drift.")
    assert "Pike praise Oda event" in delta.states()


def test_help_counts_at_no_points_and_at_hated(table, delta):
    delta.set_tier(table.pike, "hated")
    table.change(table.mara, table.pike, points=0, effect=Effect.HELPED)
    assert delta.states() == OVER_PIKE


def test_an_act_toward_a_secret_member_starts_nothing_while_it_is_held(table, delta):
    table.edit("individuals", table.oda, secret_membership=True)
    table.change(table.mara, table.oda, points=10)
    assert delta.states() == []


def test_held_acts_that_are_applied_together_are_still_events_in_turn(table, delta):
    table.edit("individuals", table.oda, secret_membership=True)
    table.change(table.mara, table.oda, points=10)
    table.change(table.mara, table.oda, points=-700)
    held = [row.key for row in HeldAct.objects.all()]
    settle_held(table.gm.actor, acts=held, verdict=Verdict.APPLY)
    assert delta.states() == ["Pike blowback Oda event", "Quill praise Oda event"]


@pytest.mark.parametrize(("leaving", "lasts"), [("copy", True), ("own", False), ("default", False)])
def test_leaving_ends_a_state_unless_the_tier_comes_along(table, delta, leaving, lasts):
    table.change(table.mara, table.oda, level=Level.LIFESAVING)
    left = table.gm.api.patch(f"individuals/{table.oda}/", affiliation=None, leaving=leaving)
    assert left.status_code == 200, left.json()
    assert ("Pike praise Oda event" in delta.states()) is lasts


def test_neglect_is_no_harm_but_its_change_of_tier_ends_states(table, delta):
    table.change(table.mara, table.pike, level=Level.LIFESAVING)
    records = [{"character": table.mara, "target": table.pike}]
    assert table.gm.api.post("standing/neglect/", records=records, points=325).status_code == 201
    assert (table.standing(table.mara, table.pike), delta.states()) == ("Neutral 2,925", [])


def test_a_merge_leaves_one_state_for_the_two(table, delta):
    twin = table.add("individuals", "Old Pike", friends=[table.temple])
    for target in (table.pike, twin):
        table.change(table.mara, target, points=10)
    assert table.gm.api.post("merges/", duplicate=twin, into=table.pike).status_code == 201
    assert delta.states() == OVER_PIKE


def test_joining_ends_a_state_only_if_the_new_record_has_another_tier(table, delta):
    table.change(table.mara, table.pike, points=10)
    delta.set_tier(table.barges, "tolerable")
    table.edit("individuals", table.pike, affiliation=table.temple)
    assert delta.states() == OVER_PIKE
    moved = table.edit("individuals", table.pike, affiliation=table.barges)
    assert delta.states() == []
    undo(table.gm.actor, entry=moved.key)
    assert delta.states() == OVER_PIKE


def test_a_culture_default_that_changes_ends_the_states_that_hang_on_it(table, delta):
    table.change(table.mara, table.pike, points=10)
    table.edit("individuals", table.pike, affiliation=table.barges)
    folk = delta.make_native(table.barges)
    assert delta.states() == []
    table.edit("cultures", folk, areas=[])
    assert delta.states() == []


def test_a_joining_that_kept_a_state_rests_on_the_record_that_it_found(table, delta):
    table.change(table.mara, table.pike, level=Level.LIFESAVING)
    raised = delta.set_tier(table.barges, "liked")
    table.edit("individuals", table.pike, affiliation=table.barges)
    with pytest.raises(Blocked):
        undo(table.gm.actor, entry=raised["entry"])


def test_the_dead_and_the_archived_hold_nothing_but_a_dead_source_stands(table, delta):
    table.change(table.mara, table.pike, points=10)
    table.edit("individuals", table.pike, dead=True)
    assert delta.states() == OVER_PIKE
    table.edit("individuals", table.quill, dead=True)
    table.edit("affiliations", table.temple, archived=True)
    assert delta.states() == []


def test_undo_brings_back_what_ended_and_removes_what_started(table, delta):
    table.change(table.mara, table.pike, points=10)
    undo(table.gm.actor, entry=table.change(table.mara, table.pike, tier=Tier.TOLERABLE).key)
    assert delta.states() == OVER_PIKE


def test_the_preview_says_what_would_start_and_end(table, delta):
    delta.make_native(table.ferrymen)
    lie = {"characters": [table.mara], "target": table.oda, "level": "deceptive"}
    said = sentences(table.gm.api.post("standing/changes/preview/", **lie).json()["outcomes"])
    assert said[-3:] == [
        "Temple of Reeds' Praise ends.",
        "Quill's Praise starts.",
        "Pike's Blowback starts.",
    ]
    assert delta.states() == [FRIENDLY]


def test_the_preview_does_not_end_a_state_that_has_another_cause(table, delta):
    delta.set_tier(table.ferrymen, "liked")
    helped = sentences(table.change(table.mara, table.pike, points=10).outcomes)
    assert "Temple of Reeds' Praise has a new cause, but gets no stronger." in helped
    lowered = sentences(delta.set_tier(table.ferrymen, "neutral")["outcomes"])
    assert lowered[-1] == "Temple of Reeds' Praise loses one of its causes, but goes on."


def test_the_gm_can_end_an_event_state_and_new_help_starts_it_again(table, delta):
    table.change(table.mara, table.pike, points=10)
    state = table.gm.api.rows("states/", holder=table.temple)[0]
    assert table.gm.api.post("states/endings/", **state).status_code == 201
    assert delta.states() == OVER_PIKE[:1]
    assert table.gm.api.post("states/endings/", **state).status_code == 409
    assert (
        refused(table.gm.api.post("states/endings/", **state | {"cause": "threshold"})) == "cause"
    )
    table.change(table.mara, table.pike, points=10)
    assert delta.states() == OVER_PIKE


def test_a_suppression_lasts_until_it_is_lifted(table, delta):
    delta.set_tier(table.ferrymen, "liked")
    (state,) = table.gm.api.rows("states/")
    assert (
        table.gm.api.post("states/suppressions/", **state | {"kind": "blowback"}).status_code == 409
    )
    assert table.gm.api.post("states/suppressions/", **state).status_code == 201
    for tier in ("neutral", "adored"):
        assert "Praise" not in str(delta.set_tier(table.ferrymen, tier)["outcomes"])
        assert (
            "Lift suppression"
            in table.gm.web.get(table.url("state", table.mara, table.temple)).text
        )
    assert (delta.states(), table.gm.api.rows("states/suppressions/")) == ([], [state])
    assert table.gm.api.post("states/suppressions/", **state, suppressed=False).status_code == 201
    assert delta.states() == [FRIENDLY]
    assert table.gm.api.post("states/suppressions/", **state, suppressed=False).status_code == 409


def test_the_grid_marks_a_state_and_a_member_shows_what_they_inherit(table, delta):
    yun = table.add("individuals", "Yun", affiliation=table.temple)
    assert "#praise" not in table.gm.web.get(table.url("table")).text
    table.change(table.mara, table.pike, points=10)
    grid = table.gm.web.get(table.url("table")).text
    assert (grid.count("<title>Praise<"), grid.count("<title>Blowback<")) == (1, 1)
    page = table.gm.web.get(table.url("individuals-show", yun)).text
    assert "For Mara</a>, as a member of Temple of Reeds" in page
    for path in (table.url("characters-show", table.mara), table.url("states", table.mara)):
        assert "Helped Pike" in table.gm.web.get(path).text


def test_a_party_wide_award_costs_the_same_queries_for_fifty_as_for_two(table, count_queries):
    party = [table.mara, table.dov, *(table.add("characters", f"Hand {n}") for n in range(5))]
    crowd = [table.add("individuals", f"Clerk {n}") for n in range(50)]
    table.edit("individuals", table.pike, friends=crowd[:25], rivals=crowd[25:])
    few = table.add("individuals", "Few", friends=crowd[:1], rivals=crowd[-1:])

    def cost(call, target):
        body = {"characters": party, "target": target, "level": "token"}
        return count_queries(lambda: table.gm.api.post(call, **body))

    assert table.gm.api.rows("states/") == []
    cost("standing/changes/preview/", few)  # the first call also notes that the GM has arrived
    # The first write by a member also marks them as present.
    table.gm.api.post("locations/", name="The Quay")
    for call in ("standing/changes/preview/", "standing/changes/"):
        assert cost(call, table.pike) == cost(call, few)
    assert len(table.gm.api.rows("states/", limit=1_000)) == 7 * 52

    harm = change_standing(table.gm.actor, characters=party, target=table.pike, tier=Tier.TOLERABLE)
    for outcome in harm.outcomes:
        assert len(outcome["steps"]) < 12
        assert (
            sum(len(step["details"]) or "Clerk" in step["text"] for step in outcome["steps"]) == 100
        )


def test_a_page_of_states_resumes_where_it_left_off_though_earlier_ones_end(table, delta):
    for target in (table.pike, table.oda, table.ferrymen):
        table.change(table.mara, target, points=1)
    first = table.gm.api.get("states/", limit=2).json()
    rest = table.gm.api.client.get(first["next"]).json()["results"]
    assert table.gm.api.post("states/suppressions/", **first["results"][0]).status_code == 201
    assert table.gm.api.client.get(first["next"]).json()["results"] == rest
