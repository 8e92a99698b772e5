import pytest

from campaign.core.journal.services import undo
from campaign.core.rows.snapshots import snapshot_of
from campaign.core.subjects.models import PAGE_LENGTH
from campaign.world.cast.models import CastMember
from rules.standing.tiers import Tier
from tests.prebuilt import built_once
from tests.promises.world import GAME_MODELS
from tests.table import refused


@pytest.fixture
@built_once
def twice(table):
    """Pike was entered again, as the Fen Witch."""
    table.witch = table.add("individuals", "Fen Witch", gm_notes="Owes Oda.", detection_range="9 m")
    table.edit("individuals", table.pike, gm_notes="On stilts.")
    return table


def merge(table, path="merges/", **more):
    return table.gm.api.post(path, **{"duplicate": table.witch, "into": table.pike, **more})


def entry(table, key, slug="individuals"):
    return table.gm.api.get(f"{slug}/{key}/").json()


def everything(table):
    rows = (row for model in GAME_MODELS for row in model.objects.filter(campaign=table.campaign))
    return {row.id: snapshot_of(row) for row in rows}


def test_notes_are_joined_blanks_are_filled_and_the_duplicate_is_archived(twice):
    twice.edit("individuals", twice.witch, affiliation=twice.barges, secret_membership=True)
    assert merge(twice).status_code == 201
    kept = entry(twice, twice.pike)
    assert kept["gm_notes"] == "On stilts.\n\nOwes Oda.\n\nAlso entered as Fen Witch."
    assert kept["detection_range"] == "9 m"
    assert (kept["affiliation"], kept["secret_membership"]) == (twice.barges, True)
    assert entry(twice, twice.witch)["archived"]
    page = twice.gm.web.get(twice.url("individuals-show", twice.pike)).text
    assert twice.url("individuals-show", twice.witch) in page


def test_a_record_moves_with_its_history_and_one_that_is_not_chosen_stays_behind(twice):
    twice.change(twice.mara, twice.witch, points=650, note="Brought eels")
    twice.change(twice.dov, twice.witch, points=900, note="Mended a stilt")
    twice.change(twice.dov, twice.pike, points=100)
    asked = merge(twice, "merges/preview/").text
    assert "Dov is Neutral 100 with Pike, but Neutral 900 with Fen Witch" in asked
    merge(twice, keep_standing="into", except_for=[twice.mara])
    assert twice.standing(twice.mara, twice.pike) == "Neutral 650"
    assert twice.standing(twice.dov, twice.pike) == "Neutral 100"
    assert "Brought eels" in twice.gm.web.get(twice.url("record", twice.mara, twice.pike)).text
    assert "Mended a stilt" in twice.gm.web.get(twice.url("record", twice.dov, twice.witch)).text


def test_lists_merge_with_no_self_rivalry_and_nobody_on_both(twice):
    twice.edit("individuals", twice.witch, friends=[twice.barges], rivals=[twice.pike, twice.oda])
    twice.edit("individuals", twice.pike, friends=[twice.oda, twice.witch])
    twice.edit("affiliations", twice.ferrymen, friends=[twice.witch], rivals=[twice.pike])
    twice.edit("affiliations", twice.barges, rivals=[twice.witch])
    merge(twice)
    lists = [
        (set(row["friends"]), set(row["rivals"]))
        for row in [entry(twice, twice.pike), *twice.gm.api.rows("affiliations/")]
    ]
    assert lists == [({twice.oda, twice.barges}, set()), *[(set(), {twice.pike})] * 2]


def test_rows_of_other_features_follow_and_an_archived_one_takes_no_place(twice):
    for name in ("Cures", "Curses", "Charms"):
        twice.add("interactions", name, offered_by=twice.witch)
    twice.add("interactions", "cures", offered_by=twice.pike)
    twice.edit(
        "interactions", twice.add("interactions", "Charms", offered_by=twice.pike), archived=True
    )
    for target in (twice.witch, twice.pike):
        twice.gm.api.post("standing/pins/", target=target)
    assert merge(twice).status_code == 201
    kept = twice.gm.api.rows("interactions/", offered_by=twice.pike)
    assert {row["name"] for row in kept} == {"cures", "Curses", "Charms"}


def test_members_follow_a_merged_affiliation(table):
    table.gm.api.post("merges/", duplicate=table.ferrymen, into=table.barges)
    assert entry(table, table.oda)["affiliation"] == table.barges


def test_one_undo_puts_everything_back(twice):
    twice.change(twice.mara, twice.witch, points=650)
    twice.track(twice.mara, twice.witch, "score")
    twice.edit("individuals", twice.pike, rivals=[twice.witch])
    before = everything(twice)
    undo(twice.gm.actor, entry=merge(twice, keep_standing="duplicate").json()["entry"])
    assert everything(twice) == before


def test_one_who_tracks_the_duplicate_learns_nothing_of_the_kept_entry(twice):
    twice.change(twice.mara, twice.pike, tier=Tier.ADORED)
    twice.track(twice.mara, twice.witch, "tier")
    assert merge(twice, keep_standing="into").status_code == 201
    (known,) = twice.player.knows()["characters"][0]["standing"]
    assert known == {"id": twice.witch, "name": "Fen Witch", "tier": "neutral", "current": False}
    assert "Pike" not in twice.player.api.get("me/").text


def test_a_merge_that_a_player_would_see_must_be_confirmed(twice):
    twice.change(twice.mara, twice.witch, tier=Tier.ADORED)
    twice.track(twice.mara, twice.pike, "tier")
    answer = merge(twice, keep_standing="duplicate")
    assert answer.status_code == 409
    assert "Mara's player will learn something" in answer.text
    assert "Their Standing with Pike: Neutral → Adored" in answer.text
    assert not entry(twice, twice.witch)["archived"]
    assert merge(twice, keep_standing="duplicate", confirm_seen=True).status_code == 201


def test_what_cannot_be_merged_is_refused_by_name(twice):
    twice.edit("individuals", twice.oda, gm_notes="x" * PAGE_LENGTH)
    for into in (twice.witch, twice.ferrymen, twice.oda, "nobody"):
        answer = merge(twice, into=into)
        assert answer.status_code == 400
        assert "into" in answer.text


def test_a_restored_duplicate_is_its_own_entry_again(twice):
    merge(twice)
    twice.edit("individuals", twice.witch, archived=False)
    assert CastMember.objects.get(id=twice.campaign.id_of(twice.witch)).merged_into is None


def put_at_home(table, individual):
    """Mara's Culture, in its own area, so that they like her from the start."""
    fen = table.add("locations", "The Fen")
    folk = table.add("cultures", "Fen Folk", areas=[fen])
    table.edit("characters", table.mara, culture=folk)
    table.edit("individuals", individual, culture=folk, location=fen)


@pytest.mark.parametrize("keep", ["into", "duplicate"])
@pytest.mark.parametrize("liking", ["into", "duplicate"])
@pytest.mark.parametrize(
    ("worth", "other"),
    [
        (None, "Neutral 0"),
        ({"points": 325}, "Neutral 325"),
        ({"tier": Tier.HATED, "confirm_hated": True}, "Hated"),
    ],
)
def test_the_gm_chooses_between_a_default_and_any_other_standing(twice, keep, liking, worth, other):
    entries = {"into": twice.pike, "duplicate": twice.witch}
    put_at_home(twice, entries.pop(liking))
    if worth:
        twice.change(twice.mara, *entries.values(), **worth)
    before = everything(twice)
    assert refused(merge(twice), 409) == "keep_standing"
    assert everything(twice) == before

    done = merge(twice, keep_standing=keep)
    assert twice.standing(twice.mara, twice.pike) == ("Liked 0" if keep == liking else other)
    assert twice.standing(twice.dov, twice.pike) == "Neutral 0"
    undo(twice.gm.actor, entry=done.json()["entry"])
    assert everything(twice) == before


def test_the_duplicates_standing_can_replace_a_stored_one(twice):
    twice.change(twice.mara, twice.pike, tier=Tier.HATED, confirm_hated=True)
    twice.change(twice.mara, twice.witch, points=900)
    assert merge(twice, keep_standing="duplicate").status_code == 201
    assert twice.standing(twice.mara, twice.pike) == "Neutral 900"


def test_one_who_becomes_a_member_can_keep_only_the_affiliations_standing(twice):
    twice.edit("individuals", twice.witch, affiliation=twice.barges)
    twice.change(twice.mara, twice.barges, points=900)
    assert refused(merge(twice), 409) == "keep_standing"
    assert "first have Fen Witch leave" in merge(twice, keep_standing="into").text
    assert merge(twice, keep_standing="duplicate").status_code == 201
    assert twice.standing(twice.mara, twice.barges) == "Neutral 900"


def test_the_preview_names_a_third_entry_whose_default_moves(twice):
    put_at_home(twice, twice.pike)
    twice.edit("individuals", twice.witch, rivals=[twice.oda])
    preview = merge(twice, "merges/preview/", keep_standing="into").json()
    steps = [step["text"] for outcome in preview["outcomes"] for step in outcome["steps"]]
    assert "Mara with Ferrymen: Neutral 0 → Disliked 0, by Culture." in steps
