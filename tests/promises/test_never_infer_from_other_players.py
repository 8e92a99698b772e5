"""What Pia must never work out from notes, from telling, or from describing her character."""

import pytest

from tests.campaign.world.notes.writers import show, write
from tests.promises.test_never_infer import alike, nothing, signed_in  # noqa: F401
from tests.promises.watch import Watch, as_received

pytestmark = pytest.mark.full


def sees(history, *responses):
    history.news.append([as_received(each) for each in responses])
    history.look()


def test_a_private_note_or_a_shared_one_on_what_she_does_not_know(world):
    hidden = world.add("individuals", "The Fence")
    [his] = world.other_player.knows()["characters"]
    show(world, hidden, his["id"])
    watch = Watch(world)

    def moved():
        now = watch.look()
        return {who for who, what in now if now[who, what] != watch.seen[who, what]}

    write(world.other_player, "The end is near")
    key = write(world.other_player, "The fence is near", subject=hidden, shared=True)
    world.other_player.api.patch(f"me/notes/{key}/", text="The fence is far")
    assert moved() == {"Raf"}
    write(world.other_player, "The end is here", shared=True)
    assert moved() == {"Raf", "Pia"}


def test_what_the_gm_is_shown_of_a_player_who_writes_a_private_note(table):
    seat = table.player.seat.key

    def shown():
        pages = [table.gm.web.get(table.url(f"view-as-{p}", seat)) for p in ("notes", "play-story")]
        return list(map(as_received, [*pages, table.gm.api.get(f"view-as/{seat}/")]))

    before = shown()
    write(table.player, "The GM cheats")
    assert shown() == before


def test_what_the_other_knew_already(table, alike):  # noqa: F811
    """What the whole party knows is in its feed, so there is a third character who does not."""
    table.add("characters", "Wren")
    secret = table.add("secrets", subject=table.oda, text="She rows by night.")
    show(table, secret, table.mara)

    def telling(*he_knew):
        def play(history):
            for thing in he_knew:
                history.post("reveals/", subject=thing, characters=[table.dov])
            form = table.player.web.get(table.url("tell", table.mara, table.oda))
            path = f"me/characters/{table.mara}/tell/"
            told = table.player.api.post(path, subject=secret, characters=[table.dov])
            assert told.status_code == 201
            sees(history, form, told)

        return play

    assert alike(telling(), telling(secret), telling(table.oda))


def test_that_one_player_told_another(table, alike):  # noqa: F811
    third = table.add("characters", "Wren")
    table.sit("Sol", third)
    show(table, table.oda, table.dov)

    def behind_her_back(history):
        path = f"me/characters/{table.dov}/tell/"
        told = table.other_player.api.post(path, subject=table.oda, characters=[third])
        assert told.status_code == 201
        history.look()

    assert alike(nothing, behind_her_back)


def test_that_the_gm_had_written_about_her_character(table, alike):  # noqa: F811
    def describing(hidden):
        def play(history):
            history.patch(f"characters/{table.mara}/", description=hidden)
            form = table.player.web.get(table.url("own-description", table.mara))
            saved = table.player.api.post(f"me/characters/{table.mara}/description/", text="Tall")
            assert saved.status_code == 201
            sees(history, form, saved)

        return play

    assert alike(describing(""), describing("A changeling."))
