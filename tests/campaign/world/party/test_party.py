"""The party learns only by being told, and never because somebody died or left."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import Action
from campaign.core.journal.services import undo
from campaign.core.refusals import Refusal
from campaign.core.rows.keys import key_of
from campaign.games.base_system.vitals.services import heal, hurt, set_pools
from campaign.people.campaigns.services import edit_campaign
from campaign.world.knowledge.services import reveal
from campaign.world.party.queries import active_characters, party_facts, party_subjects
from tests.campaign.world.showing.props import picture_of
from tests.promises.world import rolled_back

HOWS = ["dies", "is archived", "becomes an NPC"]


@pytest.fixture
def party(table):
    table.ilse = table.add("characters", "Ilse")
    table.spy = table.add("individuals", "Aldric", known_as="The Stranger", description="Tall.")
    table.secret = table.add("secrets", subject=table.spy, text="A prince.")
    table.face = picture_of(table, table.spy)
    table.all = [table.mara, table.dov, table.ilse]
    for character in table.all:
        set_pools(table.gm.actor, who=character, stamina=5, critical=5)
    return table


def campaign_of(table):
    return Campaign.objects.get(id=table.campaign.id)


def known(table):
    """All that the party knows, as a set."""
    campaign = campaign_of(table)
    subjects = party_subjects(campaign, [campaign.id_of(key) for key in (table.spy, table.oda)])
    facts = party_facts(campaign)
    return {
        *(subject.name for subject in subjects.values()),
        *(f"all of {key_of(pk)}" for pk, subject in subjects.items() if subject.revealed),
        *(fact.text or fact.kind for fact in facts),
        *("main" for fact in facts if fact.details.get("main")),
    }


def tell(table, subject, characters, **how):
    return reveal(table.gm.actor, subject=subject, characters=characters, **how)


def _recast(work, *, character, npc):
    row = work.find(Character, character)
    row.npc = npc
    work.save(row)


recast = Action(_recast, "test.recast", "Recast", None, for_players=False, undoable=True)


def go(table, character, how, *, back=False):
    gm = table.gm.actor
    if how == "dies":
        return (heal if back else hurt)(gm, who=character, critical=5)
    if how == "is archived":
        return table.edit("characters", character, archived=not back)
    return recast(gm, character=character, npc=not back)


@pytest.mark.parametrize("how", HOWS)
def test_what_only_the_others_knew_stays_theirs_until_the_party_is_told(party, how):
    rest = party.all[:2]
    tell(party, party.secret, rest)
    tell(party, party.spy, rest, true_name=True)
    go(party, party.ilse, how)
    assert len(active_characters(campaign_of(party))) == 2
    assert known(party) == set()

    tell(party, party.secret, [party.mara])
    assert known(party) == set()
    tell(party, party.secret, rest)
    assert known(party) == {"The Stranger", "A prince."}
    tell(party, party.spy, rest)
    whole = {"A prince.", f"all of {party.spy}", "Tall.", "picture", "main"}
    assert known(party) == {"The Stranger", *whole}
    tell(party, party.spy, rest, true_name=True)
    assert known(party) == {"Aldric", *whole}


def test_the_party_keeps_the_name_and_the_details_that_it_had(party):
    tell(party, party.face, party.all)
    tell(party, party.spy, party.all[:2], true_name=True)
    go(party, party.ilse, "dies")
    assert known(party) == {"The Stranger", "picture"}


def test_a_reveal_never_gives_the_party_a_true_name_unasked(party):
    tell(party, party.spy, party.all[:2], true_name=True)
    go(party, party.ilse, "dies")
    tell(party, party.spy, party.all[:2])
    assert known(party) == {"Tall.", "picture", "main"}


def test_a_description_that_is_written_later_is_withheld_too(party):
    tell(party, party.oda, party.all[:2])
    go(party, party.ilse, "dies")
    party.edit("individuals", party.oda, description="Grey.")
    assert known(party) == set()


def test_undoing_the_death_leaves_nothing_withheld(party):
    tell(party, party.secret, party.all[:2])
    undo(party.gm.actor, entry=go(party, party.ilse, "dies").key)
    tell(party, party.secret, [party.ilse])
    assert known(party) == {"The Stranger", "A prince."}


def test_switching_on_the_game_in_which_somebody_is_dead_tells_the_party_nothing(party):
    go(party, party.ilse, "dies")
    edit_campaign(party.gm.actor, games=[])
    tell(party, party.secret, party.all[:2])
    edit_campaign(party.gm.actor, games=[Game.BASE])
    assert known(party) == set()


def test_an_empty_party_knows_nothing(party):
    tell(party, party.spy, party.all)
    for character in party.all:
        go(party, character, "is archived")
    assert known(party) == set()


WHO = st.integers(0, 2)
TELLING = st.tuples(
    st.sampled_from(["spy", "secret", "face", "oda"]),
    st.sets(WHO, min_size=1),
    st.fixed_dictionaries(
        {"known": st.sampled_from([True] * 4 + [False]), "true_name": st.booleans()}
    ),
)
GOING = st.tuples(WHO, st.sampled_from(HOWS), st.sampled_from([False, False, True]))


@pytest.mark.full
@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.lists(TELLING, max_size=3), GOING), min_size=1, max_size=4))
def test_no_coming_or_going_makes_it_know_more_and_it_can_always_be_told(party, story):
    with rolled_back():
        for tellings, (who, how, back) in story:
            for thing, some, options in tellings:
                with suppress(Refusal):
                    tell(party, getattr(party, thing), [party.all[n] for n in some], **options)
            before = known(party)
            with suppress(Refusal):
                go(party, party.all[who], how, back=back)
            # One who comes back may not have the latest name, so it can return to an older one.
            assert known(party) <= before | ({"The Stranger"} if "Aldric" in before else set())

        if left := [each.key for each in active_characters(campaign_of(party))]:
            tell(party, party.secret, left)
            tell(party, party.spy, left, true_name=True)
            assert known(party) >= {"Aldric", "A prince.", "Tall.", "picture", "main"}
