from collections.abc import Sequence
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import AFTER_ACTION, action
from campaign.core.journal.arguments import Ask
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.world.knowledge.names import known_names
from rules.steps import counted, signed
from rules.worgav import tablet
from rules.worgav.faith import USUAL_NODES, node_modifier
from worgav.champions.models import Champion
from worgav.champions.services import JACKED_IN, find_champion
from worgav.domains.models import Domain, Member
from worgav.domains.tablet.models import MOST_RESONANCE, Resonance


class Load(TypedDict):
    # The spawn point first.
    foci: list[int]
    modifier: int


class Resonated(TypedDict):
    level: int


@JACKED_IN.add
def on_the_tablet(champions: Sequence[Champion]) -> list[str]:
    members = Member.objects.filter(champion__in=[each.character_id for each in champions])
    return list(
        members.filter(domain__archived=False).exclude(foci=[]).values_list("champion", flat=True)
    )


@action("tablet.in", "Jacked in", Game.WORGAV, for_players=True)
def jack_in(work: UnitOfWork, *, character: str, spawn: int, foci: Sequence[int] = ()) -> Load:
    """Take an open `spawn` point and up to six more `foci`. Rolls then use that node load."""
    champion = find_champion(work, character)
    member = _member(work, champion)
    held = tablet.jack_in(spawn, foci)
    point = f"{spawn}, {tablet.SPAWN_POINTS[spawn]}"
    others = Member.objects.filter(domain=member.domain_id, champion__archived=False)
    for other in work.read(others.exclude(id=member.id)):
        if other.foci[:1] == [spawn]:
            (known,) = known_names([(champion.character_id, other.champion_id)]).values()
            name = known if work.by_player else other.champion.name
            raise Conflict(f"{name} is jacked in at {point}.", "spawn")
    member.foci, champion.nodes = list(held.result), len(held.result)
    work.save(member, champion)
    work.explain(f"Nodes {', '.join(map(str, member.foci))}", held.steps)
    work.say(
        f"{champion} jacked in at {point}, holding {counted(champion.nodes, 'node')}",
        to_player=True,
    )
    return {"foci": member.foci, "modifier": node_modifier(champion.nodes)}


@action("tablet.out", "Jacked out", Game.WORGAV, for_players=True)
def jack_out(work: UnitOfWork, *, character: str) -> None:
    """Let go of every node. The node load goes back to the usual three."""
    champion = find_champion(work, character)
    member = _member(work, champion)
    if not member.foci:
        raise Conflict(f"{champion} is not jacked in.")
    member.foci, champion.nodes = [], USUAL_NODES
    work.save(member, champion)
    work.say(f"{champion} jacked out", to_player=True)


@action("tablet.resonance", "Node resonance", Game.WORGAV)
def record_resonance(
    work: UnitOfWork,
    *,
    character: str,
    node: Annotated[int, Ask(help="From 1 to 42.")],
    change: Annotated[
        int, Ask(help="Above 0 strengthens it. Below 0 weakens it.", initial="+1", signed=True)
    ],
) -> Resonated:
    """Strengthen a node or, with a `change` below 0, weaken it. This does not affect any roll."""
    champion = find_champion(work, character)
    tablet.check_node(node, "node")
    which = {"character_id": champion.character_id, "node": node}
    row = Resonance.objects.filter(**which).first() or work.new(Resonance, **which)
    row.level += change
    if not change or abs(row.level) > MOST_RESONANCE:
        limits = f"from −{MOST_RESONANCE} to +{MOST_RESONANCE}"
        raise Invalid(f"Give a change other than 0 that leaves the node {limits}.", "change")
    work.save(row)
    how = "Resonance" if change > 0 else "Dissonance"
    work.say(f"{how} takes {champion}’s node {node} to {signed(row.level)}")
    return {"level": row.level}


@AFTER_ACTION.add
def jack_out_leavers(work: UnitOfWork) -> None:
    """A Champion who leaves a domain, or whose domain is archived, is jacked out."""
    members = [row for row in work.written if isinstance(row, Member) and row.foci]
    out = [member for member in members if work.touches[member.id].after is None]
    if archived := [row.id for row in work.written if isinstance(row, Domain) and row.archived]:
        held = Member.objects.filter(domain__in=archived, domain__archived=True)
        stranded = list(held.exclude(foci=[]))
        for member in stranded:
            member.foci = []
        work.save(*stranded)
        out += stranded
    if not out:
        return
    sheets = Champion.objects.filter(character__in=[member.champion_id for member in out])
    champions = list(sheets.select_related("character").order_by("serial"))
    for champion in champions:
        champion.nodes = USUAL_NODES
        work.explain(f"{champion} is jacked out, so their node load is {USUAL_NODES} again.")
    work.save(*champions)


def _member(work: UnitOfWork, champion: Champion) -> Member:
    member = Member.objects.filter(champion=champion.character_id, domain__archived=False).first()
    if member is None:
        raise Conflict(f"{champion} is in no domain, and so has nowhere to jack in.")
    return member
