import pytest

from campaign.core.journal.services import undo
from campaign.core.refusals import Conflict, Invalid
from campaign.world.knowledge.services import reveal
from campaign.world.merging.services import merge_entries
from campaign.world.plans import services
from campaign.world.plans.kinds import items_of
from campaign.world.plans.models import Plan, PlannedScene, ReadyThing
from campaign.world.plans.playing import play_scene, unplay_scene
from campaign.world.plans.queries import next_plan, plan_in_play, scenes_of
from campaign.world.plans.readying import make_ready, tick_off
from campaign.world.plans.services import add_plan, add_scene, edit_scene, move_scene, remove_plan
from campaign.world.scene.queries import current_scene, present
from campaign.world.story.queries import current_game_session
from campaign.world.story.services import close_game_session, open_game_session


def plan(table, *titles, **values):
    key = add_plan(table.gm.actor, **values).result["id"]
    return key, *(scene(table, key, title=title) for title in titles)


def scene(table, key, **values):
    return add_scene(table.gm.actor, plan=key, **values).result["id"]


def clue(table, key, text, **more):
    (ready,) = make_ready(table.gm.actor, plan=key, text=text, **more).result["ids"]
    return ReadyThing.objects.get(id=table.campaign.id_of(ready))


def titles(table, key):
    return [str(each) for each in scenes_of(table.campaign.id_of(key))]


def clues(table, key):
    things = ReadyThing.objects.filter(plan=table.campaign.id_of(key), scene=None)
    return sorted(item.title for item in items_of(table.campaign, things))


def test_one_tap_opens_the_session_moves_the_party_and_brings_the_cast_with_one_undo(table):
    key, *_ = plan(table)
    dock = scene(table, key, location=table.add("locations", "Dock"), cast=[table.oda])

    entry = play_scene(table.gm.actor, scene=dock)
    assert current_scene(table.campaign).location.name == "Dock"
    assert [each.name for each in present(table.campaign)] == ["Oda"]
    assert plan_in_play(table.campaign).key == key
    assert entry.game_session == 1

    undo(table.gm.actor, entry=entry.key)
    assert current_game_session(table.campaign) is None
    assert current_scene(table.campaign).location is None
    assert not present(table.campaign)
    assert next_plan(table.campaign).key == key


def test_a_scene_with_no_place_leaves_the_party_where_it_is(table):
    key, ambush = plan(table, "Ambush")
    play_scene(table.gm.actor, scene=scene(table, key, location=table.add("locations", "Dock")))
    play_scene(table.gm.actor, scene=ambush)
    assert current_scene(table.campaign).location.name == "Dock"


def test_a_session_takes_up_the_earliest_plan_and_borrows_scenes_from_later_ones(table):
    plan(table, title="Some day")
    later, feast = plan(table, "Feast", starts_at="2027-03-12T19:00Z")
    sooner, _ = plan(table, "Ford", starts_at="2027-03-05T19:00Z")
    letter = clue(table, later, "A letter", scene=feast)
    open_game_session(table.gm.actor)
    assert plan_in_play(table.campaign).key == sooner
    assert next_plan(table.campaign).key == later

    play_scene(table.gm.actor, scene=feast)
    letter.refresh_from_db()
    assert titles(table, sooner) == ["Ford", "Feast"]
    assert letter.plan.key == sooner


def test_a_session_that_opened_with_no_plan_takes_one_up_when_a_scene_is_played(table):
    open_game_session(table.gm.actor)
    key, ford = plan(table, "Ford")
    play_scene(table.gm.actor, scene=ford)
    assert plan_in_play(table.campaign).key == key


def test_closing_carries_over_what_was_not_used_and_undo_brings_it_back(table):
    key, ford, inn, _ = plan(table, "Ford", "Inn", "Crypt", starts_at="2027-03-05T19:00Z")
    following, _ = plan(table, "Feast")
    found, half_told = clue(table, key, "Found"), clue(table, key, "Half told")
    tick_off(table.gm.actor, ready=clue(table, key, "Ticked").key)
    clue(table, key, "Missed at the ford", scene=ford)
    make_ready(table.gm.actor, plan=key, scene=ford, things=[half_told.thing])
    in_the_inn = clue(table, key, "In the inn", scene=inn)
    for played in (ford, inn):
        play_scene(table.gm.actor, scene=played)
    unplay_scene(table.gm.actor, scene=inn)
    reveal(table.gm.actor, subject=found.thing, characters=[table.mara, table.dov])
    reveal(table.gm.actor, subject=half_told.thing, characters=[table.mara])

    entry = close_game_session(table.gm.actor)
    assert "carried 2 scenes and 2 unused things over" in entry.summary
    assert titles(table, following) == ["Inn", "Crypt", "Feast"]
    assert clues(table, following) == ["Half told", "Missed at the ford"]
    assert ReadyThing.objects.get(id=in_the_inn.id).plan.key == following
    assert titles(table, key) == ["Ford"]
    with pytest.raises(Conflict, match="is over"):
        play_scene(table.gm.actor, scene=ford)

    undo(table.gm.actor, entry=entry.key)
    assert titles(table, key) == ["Ford", "Inn", "Crypt"]
    assert clues(table, key) == ["Found", "Half told", "Ticked"]
    assert (titles(table, following), clues(table, following)) == (["Feast"], [])


def test_with_no_next_plan_what_is_left_waits_for_the_one_that_is_added_next(table):
    key, _ = plan(table, "Crypt")
    clue(table, key, "Missed")
    open_game_session(table.gm.actor)
    close_game_session(table.gm.actor)
    assert titles(table, next_plan(table.campaign).key) == ["Crypt"]

    friday, _ = plan(table, "Feast", starts_at="2027-03-05T19:00Z")
    assert (titles(table, friday), clues(table, friday)) == (["Crypt", "Feast"], ["Missed"])
    assert Plan.objects.filter(campaign=table.campaign, over=False).count() == 1


def test_a_new_plan_leaves_alone_what_was_carried_over_once_the_gm_has_added_to_it(table):
    plan(table, "Crypt")
    open_game_session(table.gm.actor)
    close_game_session(table.gm.actor)
    carried = next_plan(table.campaign).key
    scene(table, carried, title="Feast")
    plan(table, title="The week after")
    assert titles(table, carried) == ["Crypt", "Feast"]


def test_a_plan_that_was_all_used_leaves_no_empty_plan_behind(table):
    _, ford = plan(table, "Ford")
    play_scene(table.gm.actor, scene=ford)
    close_game_session(table.gm.actor)
    assert next_plan(table.campaign) is None


@pytest.mark.parametrize(("to", "order"), [(1, "CAB"), (2, "ACB"), (-5, "CAB"), (99, "ABC")])
def test_scenes_can_be_put_in_another_order(table, to, order):
    key, _, _, last = plan(table, *"ABC")
    move_scene(table.gm.actor, scene=last, to=to)
    assert titles(table, key) == list(order)


def test_players_get_the_next_date_and_nothing_else(table):
    before = table.player.api.get("me/").json()
    key, _ = plan(table, "Ambush", title="Betrayal")
    clue(table, key, "Oda lied", about=table.oda)
    assert table.player.api.get("me/").json() == before
    for step in (open_game_session, close_game_session):
        step(table.gm.actor)
        assert table.player.api.get("me/").json() == before

    key = next_plan(table.campaign).key
    services.edit_plan(
        table.gm.actor, plan=key, title="Betrayal", starts_at="2027-03-05T20:00+01:00"
    )
    known = table.player.api.get("me/").json()
    assert known["next_session"] == {"starts_at": "2027-03-05T19:00:00+00:00"}
    page = table.app(table.player)
    assert "2027-03-05, 19:00 UTC" in page
    assert "Betrayal" not in page


@pytest.mark.parametrize("typed", ["Friday", "2027-03-05T19:00", "0001-01-01T00:00+05:00"])
def test_a_date_needs_a_time_zone_and_a_real_year(table, typed):
    with pytest.raises(Invalid) as refusal:
        plan(table, starts_at=typed)
    assert refusal.value.field == "starts_at"


def test_a_plan_has_room_for_only_so_many_scenes(table, monkeypatch):
    monkeypatch.setattr(services, "MOST_SCENES", 2)
    with pytest.raises(Conflict, match="at most 2 scenes"):
        plan(table, *"ABC")


def test_a_link_in_a_scene_shows_under_mentioned_in(table):
    key, ford = plan(table, "At the ford")
    edit_scene(table.gm.actor, scene=ford, gm_notes="[[Oda]] is late.")
    page = table.gm.web.get(table.url("individuals-show", table.oda)).text
    assert f'{table.url("plan", key)}#scene-{ford}"' in page
    assert "At the ford" in page


def test_a_plan_follows_merged_people_places_and_pages(table):
    key, *_ = plan(table)
    places = [table.add("locations", name) for name in ("Dock", "The Dock")]
    pages = [table.add("pages", name) for name in ("Letter", "The Letter")]
    dock = scene(table, key, location=places[0], cast=[table.pike])
    make_ready(table.gm.actor, plan=key, things=pages)
    make_ready(table.gm.actor, plan=key, scene=dock, things=pages[:1])
    for duplicate, into in (places, pages, (table.pike, table.oda)):
        merge_entries(table.gm.actor, duplicate=duplicate, into=into, keep_standing="into")

    (row,) = table.gm.api.get("planned-scenes/").json()["results"]
    assert (row["location"], row["cast"]) == (places[1], [table.oda])
    ready = table.gm.api.get("ready-things/").json()["results"]
    assert [each["thing"] for each in ready] == [pages[1], pages[1]]


def test_removing_a_plan_keeps_its_secrets_and_can_be_undone(table):
    key, ford = plan(table, "Ford")
    edit_scene(table.gm.actor, scene=ford, cast=[table.oda], gm_notes="[[Pike]]")
    clue(table, key, "Oda lied")
    entry = remove_plan(table.gm.actor, plan=key)
    assert not PlannedScene.objects.filter(campaign=table.campaign).exists()
    assert [s["text"] for s in table.gm.api.get("secrets/").json()["results"]] == ["Oda lied"]

    undo(table.gm.actor, entry=entry.key)
    assert (titles(table, key), clues(table, key)) == (["Ford"], ["Oda lied"])


def test_a_picture_that_is_added_from_a_plan_does_not_start_as_the_main_one(table):
    key, *_ = plan(table)
    dock = table.add("locations", "Dock")
    sheet = table.gm.web.get(table.url("make-ready-for-scene", scene(table, key, location=dock)))
    link = f"{table.url('add-pictures', dock)}?handout=on"
    assert link in sheet.text
    assert " checked" in table.gm.web.get(table.url("add-pictures", dock)).text
    assert " checked" not in table.gm.web.get(link).text


def test_the_plans_pages_show_it_and_the_table_shows_it_in_play(table):
    key, ford = plan(table, "Ford", title="High water")
    edit_scene(table.gm.actor, scene=ford, read_aloud="The river is up.")
    clue(table, key, "Oda lied")
    play_scene(table.gm.actor, scene=ford)
    for route, *keys in (("table",), ("plans",), ("edit-plan", key)):
        assert "High water" in table.gm.web.get(table.url(route, *keys)).text
    for route in ("plan", "plan-at-hand"):
        page = table.gm.web.get(table.url(route, key)).text
        assert "The river is up." in page
        assert "Oda lied" in page
    offered = table.gm.web.get(table.url("make-ready-for-scene", ford), {"q": "lied oda"}).text
    assert "Oda lied" in offered


def test_a_quest_and_a_random_table_are_held_ready_until_they_are_used(table):
    gm, (key, ford) = table.gm, plan(table, "Ford")
    quest = table.add("quests", "Find the bell", target=table.oda)
    rumours = table.add("random-tables", "Rumours", rows="Lights\nEels")
    make_ready(gm.actor, plan=key, things=[quest, rumours])
    play_scene(gm.actor, scene=ford)

    def used():
        return [item.used for item in items_of(table.campaign, ReadyThing.objects.all())]

    at_hand = gm.web.get(table.url("plan-at-hand", key)).text
    assert table.url("reveal", quest) in at_hand
    assert table.url("roll-table") in at_hand
    assert used() == [False, False]
    reveal(gm.actor, subject=quest, characters=[table.mara, table.dov])
    gm.web.post(table.url("roll-table"), {"random_table": rumours})
    assert used() == [True, True]


def test_the_journal_says_which_clue_was_revealed(table):
    key, *_ = plan(table)
    ready = clue(table, key, "The ferry was sunk")
    entry = reveal(table.gm.actor, subject=ready.thing, characters=[table.mara])
    assert entry.summary == "Revealed the secret “The ferry was sunk” (Clues) to Mara"
