"""Finding a Champion's body, and letting go of it when its Guardian does."""

from collections.abc import Iterable, Sequence

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict
from campaign.world.calendar.queries import today
from rules.worgav import hosts
from rules.worgav.bodies import KILOGRAM, STANDARD_HUMAN, Frame, Vitality, check_fragility, mass_of
from worgav.champions.models import Champion
from worgav.life.bodies.models import Body
from worgav.life.guardians.events import news
from worgav.life.hosts.models import Host
from worgav.life.hosts.moving import to_mascot

HOST_MASSES: dict[str, int] = {
    hosts.Body.COMBAT_MALE: 95 * KILOGRAM,
    hosts.Body.COMBAT_FEMALE: 68 * KILOGRAM,
}


def usual_mass(host: Host | None) -> int:
    return HOST_MASSES.get(host.body if host else "", STANDARD_HUMAN)


def frame_of(character_id: str) -> Frame:
    if body := Body.objects.filter(champion=character_id).first():
        return body.frame
    return Frame(usual_mass(Host.objects.filter(character=character_id).first()))


def bodiless(characters: list[str]) -> list[str]:
    hostless = Host.objects.filter(character__in=characters, in_mascot=True)
    dead = Body.objects.filter(champion__in=characters, state=Vitality.DEAD)
    return list(hostless.values_list("character", flat=True).union(dead.values_list("champion")))


def free_bodies(
    work: UnitOfWork, champions: Sequence[Champion], field: str | None = None
) -> list[Body]:
    """Their bodies, made if need be. Refuses a Champion who has no host or is in an encounter."""
    ids = [champion.character_id for champion in champions]
    known = {body.champion_id: body for body in work.read(Body.objects.filter(champion__in=ids))}
    lodged = {host.character_id: host for host in work.read(Host.objects.filter(character__in=ids))}
    bodies = []
    for champion in champions:
        host, who = lodged.get(champion.character_id), champion.character
        if host and host.in_mascot:
            raise Conflict(f"{who} has no host: the Guardian is in the mascot.", field)
        body = known.get(who.id) or work.new(Body, champion=who, mass=usual_mass(host))
        if body.engaged:
            raise Conflict(f"{who} is in an encounter. Use its tracker, or end it first.", field)
        body.name = who.name
        bodies.append(body)
    return bodies


def reshape(body: Body, mass: float | None, fragility: int | None) -> None:
    if fragility is not None:
        check_fragility(fragility)
        body.fragility = fragility
    if mass is not None:
        body.mass = mass_of(mass)
        if body.real >= body.mass and body.state != Vitality.DEAD:
            raise Conflict(f"{body} has too much real damage to survive at that mass.", "mass")


def leave_dead_hosts(work: UnitOfWork, bodies: Iterable[Body]) -> None:
    """The Guardian of each dead host goes into its mascot, to seek another."""
    dead = [each for each in bodies if each.state == Vitality.DEAD and each.champion_id]
    if not dead:
        return
    theirs = Host.objects.filter(character__in=[body.champion_id for body in dead])
    lodged = {host.character_id: host for host in work.read(theirs.select_related("character"))}
    leaving = [
        lodged.get(b.champion_id or "") or work.new(Host, character=b.champion) for b in dead
    ]
    told = to_mascot(work, dict.fromkeys(leaving, today(work.campaign)))
    headline = "The host died. The Guardian is in the mascot"
    work.save(*(row for host in told for row in news(work, host.character, headline, told[host])))


def leave_behind(work: UnitOfWork) -> None:
    """However a Guardian leaves its host, the wounds stay with the old body."""
    moved = {row.character_id for row in work.written if isinstance(row, Host) and row.in_mascot}
    if moved:
        still = Host.objects.filter(character__in=moved, in_mascot=True).values("character")
        bodies = list(Body.objects.filter(champion__in=still))
        for body in bodies:
            body.champion = None
        work.save(*bodies)
