from campaign.world.announcements.models import Announcement, Topic
from standing.awards.services import complete_quest
from standing.quests.services import set_status, tick
from tests.campaign.world.announcements.feed import feed, tell


def test_a_quest_that_they_all_know_is_followed_to_its_end(table):
    gm = table.gm.actor
    seen = {"known_as": "An errand", "description": "Go north."}
    quest = table.add("quests", "Kill the Duke", target=table.pike, **seen)
    shown = table.add("objectives", quest=quest, text="Find a boat")
    hidden = table.add("objectives", quest=quest, text="Sink it", hidden=True)
    tell(table, quest)
    table.add("objectives", quest=quest, text="Pay the toll")
    for objective in (hidden, shown):
        tick(gm, objective=objective)
    set_status(gm, quest=quest, status="failed")
    assert feed(table.player) == [
        "A new quest, An errand: Go north.",
        "A new objective in An errand: Pay the toll",
        "An objective is done in An errand: Find a boat",
        "The quest An errand has failed.",
    ]
    assert set(Announcement.objects.values_list("topic", flat=True)) == {Topic.QUEST}
    tick(gm, objective=shown, done=False)
    set_status(gm, quest=quest, status="under_way")
    assert len(feed(table.player)) == 2


def test_handing_one_in_is_news_once_and_only_if_they_all_know_it(table):
    known, hers = (table.add("quests", name, target=table.pike) for name in ("Eels", "Pearls"))
    tell(table, known)
    tell(table, hers, table.mara)
    for quest, character in ((hers, table.mara), (known, table.mara), (known, table.dov)):
        complete_quest(table.gm.actor, characters=[character], quest=quest, override=True)
    assert feed(table.gm) == ["A new quest, Eels", "The quest Eels is done."]
