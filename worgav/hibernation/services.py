from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Name, Omittable
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.services import Saved
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.keys import key_of
from rules.steps import Step, counted, listed
from rules.worgav.garrison import Garrison
from rules.worgav.hibernation import FELL, USUAL_STRENGTH, Enemy, Tick
from worgav.domains.holdings import edit_holding
from worgav.domains.managers import tell_champions
from worgav.domains.models import Domain, Holding
from worgav.domains.naming import shared_in
from worgav.domains.queries import members_in
from worgav.hibernation.announcing import announce_account
from worgav.hibernation.garrisons import house_rules
from worgav.hibernation.models import WEEK_MINUTES, Account, Doubt, Pace, Raid
from worgav.hibernation.queries import TICK, coming_raids, doubts, hibernating

LONGEST_WAIT = timedelta(days=365)
_INTERVAL = f"Real minutes, up to a week ({WEEK_MINUTES:,}). Ticks never move the game calendar."


class Paced(TypedDict):
    minutes: int
    paused: bool


@action("hibernation.pace", "Hibernation paused or paced", Game.WORGAV)
def set_pace(
    work: UnitOfWork,
    *,
    minutes: Annotated[Omittable[int], Ask("Minutes between ticks", _INTERVAL, needed=True)] = None,
    paused: Omittable[bool] = None,
) -> Paced:
    """Set the real `minutes` between ticks, or pause them. A field left out does not change."""
    pace = Pace.objects.filter(campaign=work.campaign).first() or work.new(Pace)
    pace.minutes = pace.minutes if minutes is None else minutes
    pace.paused = pace.paused if paused is None else paused
    work.save(pace)
    every = f"Hibernating domains tick once every {counted(pace.minutes, 'minute')}"
    work.say("Paused the ticks of hibernating domains" if pace.paused else every)
    return {"minutes": pace.minutes, "paused": pace.paused}


@action("hibernation.raid", "Raid declared", Game.WORGAV)
def declare_raid(
    work: UnitOfWork,
    *,
    domain: Key,
    enemy: Name,
    strength: int = USUAL_STRENGTH,
    in_minutes: int = 0,
) -> Saved:
    """Attack a domain now, or in so many real minutes. If it is awake then, the raid waits.

    It goes on waiting until the GM releases it or calls it off.
    """
    target = work.find(Domain, domain, "domain")
    if not 0 <= in_minutes <= LONGEST_WAIT // timedelta(minutes=1):
        raise Invalid("A raid must come between now and a year from now.", "in_minutes")
    at = work.entry.at + timedelta(minutes=in_minutes)
    raid = work.create(Raid, domain=target, enemy=enemy, strength=strength, at=at)
    when = f"in {_span(in_minutes)}" if in_minutes else "now"
    work.say(f"A raid on {target} by {raid.enemy}, {when}", secret=True)
    answer = Step(f"The AI defends at factor {strength}, and retreats if that fails.", house=True)
    work.explain(f"{raid.enemy} against {target}, {when}", [answer])
    return {"id": raid.key}


def _span(minutes: int) -> str:
    """A length of time. The journal names no time of day, as its readers' time zones differ."""
    parts = {"day": minutes // (24 * 60), "hour": minutes // 60 % 24, "minute": minutes % 60}
    return listed([counted(number, unit) for unit, number in parts.items() if number])


@action("hibernation.release", "Raid left to the AI", Game.WORGAV)
def release_raid(work: UnitOfWork, *, raid: str) -> None:
    """Have the AI answer a raid now. Its domain must be hibernating."""
    row = work.find(Raid, raid)
    if not coming_raids().filter(id=row.id).exists():
        raise Conflict("This raid has happened, or its domain is archived.")
    if not hibernating().filter(id=row.domain_id).exists():
        raise Conflict(f"{row.domain} is not hibernating, so the AI cannot defend it.")
    row.at = work.entry.at
    work.save(row)
    work.say(f"Left the raid to the AI: {row}", secret=True)


@action("hibernation.call_off", "Raid called off", Game.WORGAV)
def call_off_raid(work: UnitOfWork, *, raid: str) -> None:
    """Take back a raid that has not come, or that you have played at the table."""
    row = work.find(Raid, raid)
    if row.answered:
        raise Conflict("This raid has happened. Undo its tick instead.")
    work.delete(row)
    work.say(f"Called off the raid: {row}", secret=True)


@action("hibernation.loss", "Loss ruled on", Game.WORGAV)
def rule_on_loss(work: UnitOfWork, *, doubt: str, lost: bool) -> None:
    """Decide whether a holding that an attack may have cost the domain is really `lost`.

    Where one of a group fell, the group loses only that one.
    """
    row = work.find(Doubt, doubt)
    if not doubts(work.campaign).filter(id=row.id).exists():
        raise Conflict(f"{row.domain} no longer holds {row.holding}.")
    work.delete(row)
    if lost and row.one_of_several:
        left = row.holding.count - 1
        edit_holding.service(work, key=row.holding.key, values={"count": left})
        told = f"{row.domain} has lost {row.at_stake}, leaving {left:,}"
    elif lost:
        edit_holding.service(work, key=row.holding.key, values={"archived": True})
        told = f"{row.domain} has lost {row.at_stake}"
    else:
        told = f"{row.domain} keeps {'all of ' * row.one_of_several}{row.holding}"
    tell_champions(work, row.domain, f"{told}.")
    work.say(told)


@dataclass(frozen=True)
class Turn:
    """A tick that was played under the campaign's lock, and is yet to be written."""

    domain: str
    number: int
    before: Garrison
    raids: list[Enemy]
    tick: Tick
    faces: list[dict[str, int]]

    def __str__(self) -> str:
        return f"Tick {self.number}"


def _with_known_names(domain: Domain, story: Sequence[str]) -> Iterator[str]:
    """A sentence about a Champion begins with their true name, which players may not know."""
    members = sorted(members_in([domain.id]), key=lambda member: -len(member.champion.name))
    named = [m.champion for m in members if any(s.startswith(f"{m.champion} ") for s in story)]
    called = shared_in(domain, [who.id for who in named]) if named else {}
    for sentence in story:
        who = next((who for who in named if sentence.startswith(f"{who} ")), None)
        yield called[who.id] + sentence.removeprefix(who.name) if who else sentence


@action(TICK, "Hibernation tick", Game.WORGAV)
def record_tick(work: UnitOfWork, *, turn: Turn) -> None:
    """For `ticking`: write what an eventful tick did."""
    tick, after = turn.tick, turn.tick.garrison
    domain = work.find(Domain, key_of(turn.domain))
    work.read_ids([*tick.involved, *house_rules([work.campaign.id]).values_list("id", flat=True)])

    changed = {asset.id: asset for asset in set(after.assets) - set(turn.before.assets)}
    holdings = work.find_all(Holding, sorted(map(key_of, changed)), None)
    for holding in holdings:
        asset = changed[holding.id]
        holding.condition, holding.hideout = asset.condition.value, asset.hideout
        holding.place_id = asset.place
    raids = work.find_all(Raid, [key_of(raid.id) for raid in turn.raids], None)
    for raid in raids:
        raid.answered = True
    moved = [domain] if domain.base_id != after.base else []
    domain.base_id = after.base
    account = work.new(
        Account,
        domain=domain,
        number=turn.number,
        at=work.entry.at,
        story=" ".join(_with_known_names(domain, tick.story)),
        attacked=tick.attacked,
        identified=tick.identified,
    )
    reasons = [*((group, FELL) for group in tick.fallen), *tick.doubts.items()]
    unsure = [work.new(Doubt, domain=domain, holding_id=h, why=why) for h, why in reasons]
    work.save(*holdings, *raids, *moved, account, *unsure)
    announce_account(work, account)

    work.entry.faces = turn.faces
    for deed in tick.deeds:
        work.explain(deed.headline, deed.steps)
    work.say(f"{domain}, tick {turn.number:,}: {account.story}")
