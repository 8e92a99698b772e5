"""What the passing of days does to hosts, clones and a Guardian that has neither."""

from collections import defaultdict

from django.db.models import Q

from campaign.core.characters.models import Character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.models import GameRow
from rules.calendar import GameDate, days_until
from rules.steps import Step, counted, listed
from rules.worgav.dice import figure
from rules.worgav.gear import in_credits
from rules.worgav.hosts import CLONE_RENT, FULL_RECOVERY_HOURS, LIFESPAN
from worgav.life.credits.ledger import Ledger
from worgav.life.growth.models import Course
from worgav.life.guardians.events import news
from worgav.life.hosts.models import Clone, Echo, Host
from worgav.life.hosts.moving import save_hosts, to_mascot


def pass_days(work: UnitOfWork, before: GameDate, after: GameDate) -> None:
    # In this order, since a long advance can kill a henchman and then see its skills fade.
    for timer in (_recover, _grow_old, _kill_henchmen, _fade, _deliver, _charge_rent):
        work.save(*timer(work, before, after))


def _of_the_living(work: UnitOfWork) -> Q:
    return Q(campaign=work.campaign, character__archived=False)


def _hosts(work: UnitOfWork, which: Q) -> list[Host]:
    hosts = Host.objects.filter(_of_the_living(work), which, in_mascot=False)
    return list(hosts.select_related("character").order_by("serial"))


def _clones(work: UnitOfWork, which: Q) -> dict[Character, list[Clone]]:
    clones = Clone.objects.filter(_of_the_living(work), which, archived=False)
    owned = defaultdict(list)
    for clone in clones.select_related("character").order_by("serial"):
        owned[clone.character].append(clone)
    return owned


def _recover(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    hosts = [host for host in _hosts(work, Q(hours__lt=FULL_RECOVERY_HOURS)) if host.recovering]
    rows = []
    for host in hosts:
        host.hours = FULL_RECOVERY_HOURS
        rows += news(work, host.character, f"Recovered to {figure(host.skill)}% of skill")
    save_hosts(work, *hosts)
    return rows


def _grow_old(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    if not (years := after.year - before.year):
        return []
    hosts = _hosts(work, Q(age__isnull=False))
    clones = [clone for own in _clones(work, Q(age__isnull=False)).values() for clone in own]
    spent = {}
    for host in hosts:
        left = LIFESPAN - (host.age or 0)
        # A henchman dies of its 30-day limit, not of age.
        if years > left and host.dies is None:
            spent[host] = before.plus(days_until(before, before.year + left + 1, 1, 1))
    bodies: list[Host | Clone] = [*hosts, *clones]
    for body in bodies:
        body.age = min(LIFESPAN, (body.age or 0) + years)
    if bodies:
        told = Step("All bodies age at the turn of the year.", house=True)
        work.explain(f"Hosts and clones are {counted(years, 'year')} older.", [told])
    work.save(*bodies)
    return _die(work, spent, f"The host reached its {LIFESPAN:,} years and died")


def _kill_henchmen(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    doomed = {host: after.on(host.dies or 0) for host in _hosts(work, Q(dies__lte=after.number))}
    return _die(work, doomed, "The henchman could not bear the Guardian, and died")


def _die(work: UnitOfWork, dying: dict[Host, GameDate], how: str) -> list[GameRow]:
    rows = []
    for host, steps in to_mascot(work, dying).items():
        headline = f"{how} on {dying[host]}. The Guardian is in the mascot"
        rows += news(work, host.character, headline, steps)
    return rows


def _fade(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    over = Echo.objects.filter(_of_the_living(work), fades__lte=after.number)
    echoes = list(over.select_related("character", "skill").order_by("serial"))
    lost = defaultdict(list)
    for echo in echoes:
        # The GM may have put one back on the sheet by hand.
        if echo.skill.archived:
            lost[echo.character].append(echo.skill)
    courses = Course.objects.filter(skill__in=[row for own in lost.values() for row in own])
    work.delete(*echoes, *courses)
    return [
        row
        for who, skills in lost.items()
        for row in news(work, who, f"Lost to Echo Fade: {listed([skill.name for skill in skills])}")
    ]


def _deliver(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    rows: list[GameRow] = []
    for who, clones in _clones(work, Q(arrives__lte=after.number)).items():
        for clone in clones:
            clone.arrives = None
            where = f"in {clone.city}" if clone.city else "and is at hand"
            rows += [clone, *news(work, who, f"A clone has arrived {where}")]
    return rows


def _charge_rent(work: UnitOfWork, before: GameDate, after: GameDate) -> list[GameRow]:
    if not (months := after.month_number - before.month_number):
        return []
    stored = _clones(work, ~Q(city=""))
    ledger = Ledger(work, stored)
    rows: list[GameRow] = []
    for who, clones in stored.items():
        paid = 0
        for clone in clones:
            clone.owed += months * CLONE_RENT
            share = min(clone.owed, (ledger.balance(who) - paid) // CLONE_RENT * CLONE_RENT)
            clone.owed, paid = clone.owed - share, paid + share
        what = f"Rent for {counted(len(clones), 'clone')}"
        steps = [ledger.post(who, -paid, what)] if paid else []
        if owed := sum(clone.owed for clone in clones):
            held = f"{in_credits(owed)} is unpaid. A clone cannot ship until its rent is paid."
            steps.append(Step(held, house=True, warning=True))
        told = f"{what}: {in_credits(paid)} paid" + (f", {in_credits(owed)} owed" if owed else "")
        rows += [*clones, *news(work, who, told, steps)]
    ledger.save()
    return rows
