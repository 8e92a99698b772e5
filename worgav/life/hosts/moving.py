"""Out of a host and into the mascot, and from the mascot into the next."""

from collections.abc import Mapping

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow
from rules.calendar import GameDate
from rules.steps import Ruling, Step, listed
from rules.worgav import hosts as rule
from rules.worgav.hosts import Body
from worgav.champions.models import Champion
from worgav.champions.queries import skills_of
from worgav.champions.services import same_skill
from worgav.life.credits.ledger import post
from worgav.life.gear.queries import fitted
from worgav.life.gear.services import agreed_price
from worgav.life.hosts.models import Echo, Host
from worgav.life.hosts.queries import echoes_of, marks_of, memories
from worgav.life.hosts.tables import HOST_TYPES


def host_of(work: UnitOfWork, who: Character) -> Host:
    found = work.read(Host.objects.filter(character=who).select_related("character"))
    return found[0] if found else work.new(Host, character=who)


def save_hosts(work: UnitOfWork, *hosts: Host) -> None:
    """Also copies each host's percentage of recovered skill onto its sheet, for rolls to use."""
    shares = {host.character_id: 100 if host.in_mascot else round(host.skill) for host in hosts}
    champions = list(Champion.objects.filter(character__in=shares))
    for champion in champions:
        champion.recovered = shares[champion.character_id]
    work.save(*hosts, *champions)


def pay_for(work: UnitOfWork, who: Character, body: Body, price: int | None) -> Ruling[str]:
    """Pay for a host. The result is what the journal calls it."""
    cost = agreed_price(work, HOST_TYPES.read(work).number(body, "price"), price)
    bought = body.label + cost.note
    return Ruling(bought, (post(work, who, -cost.credits, bought, "body"),))


def to_mascot(work: UnitOfWork, leaving: Mapping[Host, GameDate]) -> dict[Host, list[Step]]:
    """Each Guardian leaves its host on that day. Returns what it keeps, carries and loses."""
    ids = [host.character_id for host in leaving]
    skills = memories(ids, work.read(marks_of(ids)))
    work.read(skills)
    augmentations = list(fitted(ids))
    rows: list[GameRow] = [*augmentations]
    told = {}
    for host, day in leaving.items():
        host.in_mascot, host.dies, host.condition, host.awaits_call = True, None, "", False
        last = day.plus(rule.FADE_DAYS)
        kept: list[str] = []
        waiting: list[str] = []
        fading: list[str] = []
        for row, memory in skills.items():
            if row.character_id != host.character_id:
                continue
            if not rule.needs_host(row.skill, memory):
                kept.append(row.name)
                continue
            fades = last.number if rule.fades(row.skill, memory) else None
            (fading if fades else waiting).append(row.name)
            row.archived = True
            rows += [row, work.new(Echo, character_id=row.character_id, skill=row, fades=fades)]
        left = [str(item) for item in augmentations if item.character_id == host.character_id]
        told[host] = [
            *_naming("The Guardian keeps", kept),
            *_naming("Kept, but unusable without a host", waiting),
            *_naming(f"Fading on {last}, unless a new host is found", fading, warning=True),
            *_naming("Left in the old body", left, house=True),
        ]
    for item in augmentations:
        item.archived = True
    work.save(*rows)
    save_hosts(work, *leaving)
    return told


def download(work: UnitOfWork, who: Character, *, kinetic: bool) -> list[Step]:
    """Return the mascot's skills to the sheet. Those that can fade return only if `kinetic`."""
    echoes = echoes_of([who])
    taken = [echo for echo in echoes if kinetic or echo.fades is None]
    sheet = work.read(skills_of([who]))
    restored = []
    for echo in taken:
        # A skill that was learned again in the meantime keeps the higher level.
        if twin := next((row for row in sheet if same_skill(row.skill, echo.skill.skill)), None):
            twin.level = max(twin.level, echo.skill.level)
        else:
            echo.skill.archived = False
            sheet.append(echo.skill)
        restored.append(twin or echo.skill)
    work.delete(*taken)
    work.save(*restored)
    held = [echo.skill.name for echo in echoes if echo not in taken]
    return [
        *_naming("Downloaded from the mascot", [row.name for row in restored]),
        *_naming("These will fade unless a clone takes them", held, house=True, warning=True),
    ]


def _naming(
    what: str, names: list[str], *, house: bool = False, warning: bool = False
) -> list[Step]:
    return [Step(f"{what}: {listed(names)}.", house, warning)] if names else []
