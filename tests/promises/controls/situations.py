"""Where the survey starts, and states that no single button in a sample leads to."""

from datetime import UTC, datetime

from django.urls import reverse

from campaign.core.accounts.models import User
from campaign.core.campaigns.models import Game, Seat
from campaign.core.campaigns.seating import note_activity
from campaign.core.characters.queries import party
from campaign.core.jobs.models import Job
from campaign.core.journal.models import Entry
from campaign.core.lists.listing import LISTINGS
from campaign.people.accounts.services import create_account, password_reset_path
from campaign.people.invites.models import Invite
from campaign.transfer.deleting.services import delete_campaign
from campaign.world.knowledge.services import reveal
from campaign.world.pictures.models import Picture
from campaign.world.pictures.services import edit_picture
from campaign.world.plans.models import PlannedScene
from campaign.world.plans.readying import make_ready
from campaign.world.plans.services import add_plan
from campaign.world.story.services import close_game_session
from rules.standing.praise import State
from rules.worgav.schools import School
from standing.awards.modules.models import ScriptedEvent
from standing.praise.models import EventState, Told
from standing.praise.services import end_state, tell_state
from standing.reputation.services import record_event
from tests.people import PASSWORD
from tests.promises.moves import moves
from tests.table import Person
from worgav.champions.services import edit_champion
from worgav.domains.missions.services import assign_mission
from worgav.domains.models import Domain
from worgav.domains.services import set_allies
from worgav.encounters.ending import close_encounter
from worgav.encounters.models import Encounter, Unit
from worgav.encounters.mustering import open_encounter
from worgav.hibernation.models import Raid
from worgav.hibernation.presence.services import set_away
from worgav.life.growth.services import apply_to_school
from worgav.rolls.services import roll_action

SITUATIONS = []


def situation(game=None):
    """The function changes the sample, then yields each person and the page that they open.

    A person of None is not signed in.
    """
    return lambda prepare: SITUATIONS.append((game, prepare))


def as_for_the_move(world, name):
    return next(move for move in moves() if move.name == name).given(world)


def first(world, model, **filters):
    return model.objects.filter(campaign=world.campaign, **filters).earliest("serial")


@situation()
def the_first_sample(world):
    yield world.gm, "/"
    yield world.player, "/"
    yield world.gm, world.url("neglect")


@situation()
def the_table_screen(world):
    yield None, reverse("screen", args=[world.screen_secret])


@situation()
def a_players_wiki(world):
    yield world.player, f"{world.url('wiki')}?show=new"
    yield world.player, f"{world.url('wiki-search')}?q=oda"


@situation(Game.WORGAV)
def the_second_sample(world):
    yield world.gm, world.url("table")
    # Its tab is on the Settings pages, which only the first sample opens.
    yield world.gm, world.url("house-rules")
    yield from ((person, tab) for person in world.players for tab in world.tabs)


@situation()
def newcomers(world):
    ivo = Person(create_account("ivo", PASSWORD), world.campaign)
    invite = reverse("join", args=[first(world, Invite, taken_by=None).code])
    yield from ((ivo, url) for url in ("/", reverse("change-password"), invite))
    yield from ((None, url) for url in (reverse("sign-in"), invite))


@situation()
def a_forgotten_password(world):
    # The link holds the account's id, which would be a new one each time that this is run.
    User.objects.filter(id=create_account("ivo", PASSWORD).id).update(id=10**6)
    yield None, password_reset_path(User.objects.get(id=10**6))


@situation()
def a_deleted_campaign(world):
    delete_campaign(Seat.objects.get(id=world.gm.seat.id), name=world.campaign.name)
    yield world.gm, reverse("deleted")


@situation()
def no_party(world):
    for character in list(party(world.campaign)):
        world.edit("characters", character.key, archived=True)
    yield world.gm, world.url("table")


@situation()
def between_game_sessions(world):
    close_game_session(world.gm.actor)
    yield world.gm, world.url("table")
    yield world.gm, world.url("story")


@situation()
def the_card_of_somebody_who_is_elsewhere(world):
    """A script opens it, in place of their page."""
    yield world.gm, world.url("whole-card", world.add("individuals", "A latecomer"))


@situation()
def archiving_with_a_preview(world):
    """Archive leads to this page only for a row that a Standing rests on."""
    for slug, listing in LISTINGS.items():
        if listing.previews and world.covers(listing.game):
            row = listing.rows(world.campaign).earliest("serial")
            yield world.gm, world.url(f"{slug}-confirm", row.key)


@situation(Game.WORGAV)
def archiving_an_npc(world):
    yield world.gm, world.url("npcs-confirm", world.add("npcs", "A porter"))


@situation()
def a_true_name_that_has_been_revealed(world):
    masked = world.add("individuals", "Prince Aldric", known_as="The Stranger")
    characters = [party(world.campaign).first().key]
    reveal(world.gm.actor, subject=masked, characters=characters, true_name=True)
    yield world.gm, world.url("reveal", masked)


@situation()
def a_mention_with_no_link(world):
    world.add("pages", "Gossip", description="The weir has burst.")
    yield world.gm, world.url("mentions", world.add("pages", "The weir"))


@situation(Game.WORGAV)
def a_player_who_is_here(world):
    note_activity(world.player.seat)
    yield world.gm, world.url("hibernation")


@situation()
def a_removed_picture(world):
    edit_picture(world.gm.actor, key=first(world, Picture).key, archived=True)
    yield world.gm, f"{world.url('pictures')}?removed=yes"


@situation()
def an_entry_that_another_rests_on(world):
    world.edit("locations", world.add("locations", "Weir"), name="Old weir")
    added = Entry.objects.filter(campaign=world.campaign, kind="list.add").latest("serial")
    yield world.gm, world.url("undo-with-later", added.key)


@situation()
def an_earlier_version_of_a_text(world):
    page = world.add("pages", "The weir")
    earlier = world.edit("pages", page, description="It holds.")
    world.edit("pages", page, description="It has burst.")
    yield world.gm, f"{world.url('text-history', page)}?entry={earlier.key}"


@situation()
def a_state_that_ended_untold(world):
    state = first(world, EventState)
    who, whom, kind = state.character.key, state.holder.key, State(state.kind)
    tell_state(world.gm.actor, characters=[who], holder=whom, kind=kind, told=list(Told)[1])
    end_state(world.gm.actor, character=who, holder=whom, kind=kind, source=state.source.key)
    yield world.gm, world.url("state", who, whom)


@situation()
def a_review_whose_job_failed(world):
    review = as_for_the_move(world, "review.prepare:work")
    Job.objects.update(failed=True, due_at=datetime(3000, 1, 1, tzinfo=UTC))
    yield world.gm, world.url("review", review)


@situation()
def a_review_with_no_job(world):
    review = as_for_the_move(world, "review.prepare:work")
    Job.objects.all().delete()
    yield world.gm, world.url("review", review)


@situation()
def a_draft_review(world):
    yield world.gm, world.url("review", as_for_the_move(world, "review.decide:one_line"))


@situation()
def a_review_that_play_has_overtaken(world):
    review = as_for_the_move(world, "review.decide:one_line")
    event = {"target_name": "The fen villages", "effect": "helped", "save_for_act_end": True}
    record_event(world.gm.actor, character=party(world.campaign)[0].key, **event)
    yield world.gm, world.url("review", review)


def _in_the_fight(move):
    def in_the_fight(world):
        as_for_the_move(world, move)
        yield world.gm, world.url("encounter", first(world, Unit).encounter.key)
        yield world.player, world.url("play")

    situation(Game.WORGAV)(in_the_fight)


for each in ("hazard_end:defuse", "trial:trial", "rejoin:rejoin", "catastrophe:catastrophe"):
    _in_the_fight(f"encounter.{each}")


@situation(Game.WORGAV)
def a_fumble_that_may_be_rolled_again(world):
    who = party(world.campaign)[0].key
    edit_champion(world.gm.actor, character=who, values={"luck": 11})
    roll = roll_action(world.gm.actor, character=who, skill="Luck", factor=7, tape="PP9")
    yield world.player, world.url("own-roll", roll.result["id"])


@situation(Game.WORGAV)
def a_mission_with_no_orders(world):
    domain = first(world, Domain).key
    assign_mission(world.gm.actor, domain=domain, name="Walk the fence")
    yield from ((person, world.url("own-domain", domain)) for person in world.players)


@situation(Game.WORGAV)
def an_ally_of_a_hibernating_domain(world):
    domain = first(world, Domain).key
    set_allies(world.gm.actor, domain=domain, members=[world.other_player.seat.key])
    set_away(world.gm.seat, away=True, member=world.player.seat.key)
    yield world.other_player, world.url("own-domain", domain)


@situation(Game.WORGAV)
def a_raid_that_waits_for_the_gm(world):
    as_for_the_move(world, "hibernation.release:release_a_raid")
    # It was due before its domain began to hibernate, when the last player left.
    for player in world.players:
        note_activity(player.seat)
        set_away(world.gm.seat, away=True, member=player.seat.key)
    Raid.objects.update(at=datetime(2000, 1, 1, tzinfo=UTC))
    yield world.gm, world.url("hibernation")


@situation(Game.WORGAV)
def a_champion_at_school(world):
    who = party(world.campaign)[0].key
    course = {"school": School.NAVY, "skill": "Knots", "abilities": "D", "tape": "N2"}
    apply_to_school(world.gm.actor, character=who, **course)
    yield world.player, world.url("own-growth", who)


@situation(Game.WORGAV)
def a_player_with_no_champion(world):
    world.edit("characters", party(world.campaign)[0].key, player=None)
    yield world.player, world.url("play")


@situation()
def a_scene_with_a_module_and_a_fight(world):
    scene = first(world, PlannedScene, played__gt=0)
    things = [first(world, ScriptedEvent, firings=None).key, world.add("fights", "Brawl")]
    make_ready(world.gm.actor, plan=scene.plan.key, scene=scene.key, things=things)
    yield world.gm, world.url("plan-at-hand", scene.plan.key)


@situation(Game.WORGAV)
def a_planned_encounter(world):
    gm, champions = world.gm.actor, [party(world.campaign)[0].key]
    close_encounter(gm, encounter=first(world, Encounter, ended=False).key)
    plan = add_plan(gm).result["id"]
    encounter = open_encounter(gm, name="Raid", champions=champions).result["id"]
    make_ready(gm, plan=plan, things=[encounter])
    yield world.gm, world.url("plan-at-hand", plan)
