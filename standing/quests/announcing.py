"""Announces how a quest goes, if the whole party has been shown it."""

from collections import Counter
from collections.abc import Iterator

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.keys import key_of
from campaign.world.announcements.announcing import News, announce_all, withdraw
from campaign.world.announcements.grounds import calling, knowing
from campaign.world.announcements.headlines import HEADLINES, Headline, quoted
from campaign.world.announcements.models import Topic
from campaign.world.party.queries import PartyFact, party_facts, party_subjects
from standing.awards.models import Completion, Quest, Status
from standing.quests.known import OBJECTIVE, with_status
from standing.quests.models import Objective

ENDINGS = {Status.DONE: "is done", Status.FAILED: "has failed"}


def _objective(fact: PartyFact, quest: str, _: str) -> str:
    return f"A new objective in {quest}: {quoted(fact.text)}"


HEADLINES.add(Headline(OBJECTIVE, _objective, Topic.QUEST, when_added=True))


def announce_quests(work: UnitOfWork) -> None:
    ticked: list[str] = []
    unticked: list[str] = []
    for old, new in work.changes.values():
        if isinstance(old, Objective) and isinstance(new, Objective) and old.done != new.done:
            (ticked if new.done else unticked).append(new.key)
    moves = {pk: (old, new) for pk, old, new in _statuses(work) if old != new}
    reopened = [pk for pk, (old, _) in moves.items() if old in ENDINGS]
    withdraw(work, [_ended(pk) for pk in (*unticked, *reopened)])

    ended = {pk: new for pk, (_, new) in moves.items() if new in ENDINGS}
    facts = party_facts(work.campaign, thing__in=ticked) if ticked else []
    if not (ended or facts):
        return
    known, news = party_subjects(work.campaign, {*ended, *(f.subject_id or "" for f in facts)}), []
    for fact in facts:
        if fact.subject_id and (quest := known.get(fact.subject_id)):
            grounds = knowing(fact.thing), calling(fact.subject_id, quest.name), _ended(fact.thing)
            text = f"An objective is done in {quest.name}: {quoted(fact.text)}"
            news.append(News(Topic.QUEST, text, grounds=grounds))
    for pk, status in ended.items():
        if (quest := known.get(pk)) and quest.revealed:
            grounds = knowing(pk), calling(pk, quest.name), _ended(pk)
            news.append(
                News(Topic.QUEST, f"The quest {quest.name} {ENDINGS[status]}.", "", grounds)
            )
    announce_all(work, news)


def _ended(quest_or_objective: str) -> str:
    return f"ended {key_of(quest_or_objective)}"


def _statuses(work: UnitOfWork) -> Iterator[tuple[str, Status, Status]]:
    """Each quest whose status may have changed, with its status before and after."""
    writes = work.changes.values()
    handed_in = Counter(n.quest_id for o, n in writes if isinstance(n, Completion) and not o)
    marked = {
        new.id: old
        for old, new in writes
        if isinstance(old, Quest) and isinstance(new, Quest) and old.marked != new.marked
    }
    for quest in with_status({*handed_in, *marked}) if handed_in or marked else ():
        was = marked.get(quest.id, quest).marked
        if not was:
            earlier = not quest.season and quest.completions.count() > handed_in[quest.id]
            was = Status.DONE if earlier else Status.OFFERED
        yield quest.id, Status(was), Status(quest.status)
