"""What players and the table screen see of the running fight. Only `Lineup.in_view` gets here."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Change, Tab, character_section
from campaign.core.rows.keys import key_of
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import known_names, shared_names
from campaign.world.party.queries import active_characters, party_subjects
from campaign.world.party.screen import SCREEN_PARTS, ScreenPart
from campaign.world.turn_order.lineup import Lineup
from campaign.world.turn_order.models import Combatant, Fight
from campaign.world.turn_order.queries import running_fight
from rules.steps import listed

# On the table screen, for one whom the characters know by different names.
NAMELESS = "Somebody"


class SeenCombatant(TypedDict):
    name: str
    # Its page in their wiki, if it has one. The table screen has none.
    subject: str | None
    in_party: bool
    up: bool
    looks: str
    down: bool
    conditions: list[str]


class SeenFight(TypedDict):
    # It is 0 until the first turn.
    round: int
    order: list[SeenCombatant]


class OwnCondition(TypedDict):
    name: str
    rounds: int | None


class OwnNumbers(TypedDict):
    your_turn: bool
    initiative: int | None
    hit_points: int | None
    damage: int
    health: str
    conditions: list[OwnCondition]


class KnownFight(SeenFight):
    own: OwnNumbers | None


def _seen(lineup: Lineup, called: dict[str, str], *, linked: bool) -> SeenFight:
    order = [
        SeenCombatant(
            name=called[each.subject_id] if each.subject_id else each.typed_name,
            subject=key_of(each.subject_id) if each.subject_id and linked else None,
            in_party=each.in_party,
            up=each.key == lineup.fight.shown_turn,
            looks=each.looks.label,
            down=each.left == 0,
            conditions=[condition["name"] for condition in each.in_force],
        )
        for each in lineup.in_view
    ]
    return {"round": lineup.fight.shown_round, "order": order}


def _subjects_in(lineup: Lineup) -> list[str]:
    return [each.subject_id for each in lineup.in_view if each.subject_id]


def _own(lineup: Lineup, who: Combatant) -> OwnNumbers:
    return OwnNumbers(
        your_turn=who.key == lineup.fight.shown_turn,
        initiative=who.initiative,
        hit_points=who.hit_points,
        damage=who.damage,
        health=who.health,
        conditions=[
            {"name": c["name"], "rounds": lineup.rounds_left(who, c)} for c in who.in_force
        ],
    )


def _calls(name: str, fight: KnownFight) -> str:
    return f"{name}'s turn" if fight["own"] and fight["own"]["your_turn"] else "A fight is on"


def _first_words(fight: KnownFight) -> Iterator[Change]:
    order = listed([each["name"] for each in fight["order"]])
    yield Change(f"A fight begins, with {order}" if order else "A fight begins")


def _in_words(old: KnownFight, new: KnownFight | None) -> Iterator[Change]:
    if new is None:
        yield Change("The fight is over", only_loses=True)
        return
    was, now = ({each["name"]: each for each in fight["order"]} for fight in (old, new))
    if came := [name for name in now if name not in was]:
        yield Change(f"In the fight: {listed(came)}")
    if went := [name for name in was if name not in now]:
        yield Change(f"Out of the fight: {listed(went)}")
    if [name for name in was if name in now] != [name for name in now if name in was]:
        yield Change(f"The order is now {listed(list(now))}")
    for name in (name for name in now if name in was):
        if now[name]["up"] and (not was[name]["up"] or old["round"] != new["round"]):
            yield Change(f"It is {name}’s turn, in round {new['round']}")
        if was[name]["looks"] != now[name]["looks"]:
            yield Change(f"{name} looks {now[name]['looks'].lower()}")
        if was[name]["conditions"] != now[name]["conditions"]:
            yield Change(f"{name}’s conditions: {listed(now[name]['conditions']) or 'none'}")


@character_section(
    "fight",
    "player/world/turn_order/fight.html",
    watches=(Fight, Combatant, KnownSubject),
    order=2,
    in_words=_in_words,
    first_words=_first_words,
    tab=Tab.NOW,
    calls=_calls,
)
def fights(campaign: Campaign, characters: Sequence[str]) -> dict[str, KnownFight | None]:
    known: dict[str, KnownFight | None] = dict.fromkeys(characters)
    if fight := running_fight(campaign):
        lineup = Lineup(fight)
        subjects = _subjects_in(lineup)
        called = known_names([(who, subject) for who in characters for subject in subjects])
        own = {each.subject_id: each for each in lineup.in_view}
        for who in characters:
            seen = _seen(lineup, {each: called[who, each] for each in subjects}, linked=True)
            known[who] = {**seen, "own": _own(lineup, own[who]) if who in own else None}
    return known


def on_screen(campaign: Campaign) -> SeenFight | None:
    fight = running_fight(campaign)
    if not (fight and (party := [each.id for each in active_characters(campaign)])):
        return None
    lineup = Lineup(fight)
    subjects = _subjects_in(lineup)
    called = {pk: each.name for pk, each in party_subjects(campaign, subjects).items()}
    # A character who was renamed shares no name for themselves with the others.
    if renamed := [pk for pk in subjects if pk in party and pk not in called]:
        called |= shared_names(party, renamed)
    return _seen(lineup, dict.fromkeys(subjects, NAMELESS) | called, linked=False)


SCREEN_PARTS.add(
    ScreenPart(
        name="fight",
        template="player/world/turn_order/screen.html",
        project=on_screen,
        order=20,
    )
)
