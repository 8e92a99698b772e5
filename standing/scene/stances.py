"""What those in the scene will do about each character, and which of their states apply."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.world.cast.models import CastMember
from rules.standing.attitude import Attitude
from rules.standing.praise import State
from rules.standing.tiers import Tier
from standing.praise.queries import States, effect_of
from standing.records.queries import Standings, attitude_of


@dataclass(frozen=True)
class Fighter:
    """One of those present, who attacks or defends."""

    member: CastMember
    tier: Tier

    def __str__(self) -> str:
        return self.member.name

    @property
    def detection_range(self) -> str:
        return self.member.detection_range or _holder(self.member).detection_range


@dataclass(frozen=True)
class Stance:
    character: Character
    attackers: list[Fighter]
    defenders: list[Fighter]


@dataclass(frozen=True)
class StateInScene:
    """A state of somebody present, or of an Affiliation that has members here."""

    holder: CastMember
    kind: State
    characters: list[Character]
    members: list[CastMember]

    @property
    def effect(self) -> str:
        return effect_of(self.holder, self.kind)


def stances(characters: Sequence[Character], present: Sequence[CastMember]) -> list[Stance]:
    acting = [m for m in present if not (m.dead or _holder(m).archived)]
    standings = Standings([c.id for c in characters], {member.holder_id for member in acting})
    found = []
    for character in characters:
        sides = defaultdict(list)
        for member in acting:
            standing = standings[character.id, member.holder_id]
            sides[attitude_of(_holder(member), standing)].append(Fighter(member, standing.tier))
        found.append(Stance(character, sides[Attitude.ATTACKS], sides[Attitude.DEFENDS]))
    return found


def alike(every: Sequence[Stance]) -> list[tuple[Stance, list[Character]]]:
    """Group characters who have the same attackers and defenders. Skips those with neither."""
    groups: dict[object, tuple[Stance, list[Character]]] = {}
    for stance in every:
        sides = [tuple(each.member for each in s) for s in (stance.attackers, stance.defenders)]
        if any(sides):
            groups.setdefault(tuple(sides), (stance, []))[1].append(stance.character)
    return list(groups.values())


def applying(
    campaign: Campaign, characters: Sequence[Character], present: Sequence[CastMember]
) -> list[StateInScene]:
    living = [member for member in present if not member.dead]
    holders = {holder.id: holder for member in living for holder in (member, _holder(member))}
    on = States(campaign, [character.id for character in characters], list(holders)).on
    return [
        StateInScene(holder, kind, about, [m for m in living if m.affiliation_id == holder.id])
        for holder in sorted(holders.values(), key=lambda holder: holder.searchable)
        for kind in State
        if (about := [c for c in characters if (c.id, holder.id, kind) in on])
    ]


def _holder(member: CastMember) -> CastMember:
    return member.affiliation or member
