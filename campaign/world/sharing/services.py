from collections.abc import Sequence
from typing import Annotated

from campaign.core.campaigns.lookups import rows_of, rows_with
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key, Omittable
from campaign.core.journal.for_players import notice, own_character
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.models import Notice
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Subject
from campaign.world.knowledge import renaming
from campaign.world.knowledge.kinds import knowable_of
from campaign.world.knowledge.models import Acquaintance, Fact, KnownSubject, Mention, Reveal
from campaign.world.knowledge.names import Pair, first_names
from campaign.world.knowledge.naming import mention
from campaign.world.knowledge.projecting import revealable_thing
from campaign.world.knowledge.services import AFTER_REVEAL, Revealed
from campaign.world.party.queries import active_characters
from campaign.world.sharing.models import SharingOff
from campaign.world.sharing.queries import TELLABLE, can_be_told, hearers_of, sharing_is_on
from rules.steps import listed


@action("sharing.tell", "Told by a player", for_players=True)
def tell(
    work: UnitOfWork,
    *,
    character: Key,
    subject: Annotated[Key, Ask(help="The id of a subject, secret, picture, tie or clock.")],
    characters: Annotated[
        Omittable[Sequence[Key]], Ask("To", "Leave it out to tell the party.")
    ] = None,
) -> None:
    """Tell other characters something that this one knows, and no more of it than they know.

    The answer is the same whatever the others knew already.
    """
    teller = own_character(work, character)
    if not sharing_is_on(work.campaign):
        raise Conflict("The GM has switched this off. Say it at the table instead.")
    fact, known = _what_they_know(work, teller, subject)
    hearers, whom = _hearers(work, teller, characters)
    subjects = work.find_all(Subject, [key_of(k.subject_id) for k in known], None, live=False)

    called = _give_names(work, known, hearers, whole=fact is None)
    knew = _give_thing(work, fact.thing, hearers) if fact else set()
    notices = _notices(work, teller, hearers, fact, known, called)
    work.save(*_unheard(notices, knew))
    told = [*hearers, teller] if characters is None else hearers
    AFTER_REVEAL(work, Revealed(work.campaign.id_of(subject), subjects, told, True, False))

    thing = revealable_thing(work.campaign, subject) if fact else None
    knowable = knowable_of(thing)
    what = knowable.describe(thing) if knowable else f"about {subjects[0]}"
    work.say(f"{teller} told {listed([each.name for each in hearers]) or 'the party'} {what}")
    work.entry.for_player = f"You told {whom}."


@action("sharing.allow", "Players telling each other")
def allow_sharing(
    work: UnitOfWork, *, allowed: Annotated[bool, Ask("Players can tell each other what they know")]
) -> None:
    """Let players tell each other's characters what theirs know, or stop them."""
    held = rows_of(work.campaign, SharingOff)
    if allowed:
        work.delete(*held)
    else:
        work.save(*(held or [work.new(SharingOff)]))
    work.say(f"Players can {'now' if allowed else 'no longer'} tell each other what they know")


def _what_they_know(
    work: UnitOfWork, teller: Character, key: str
) -> tuple[Fact | None, list[KnownSubject]]:
    """The thing, if it is not a subject, and the subjects that it names."""
    fact = Fact.objects.filter(id=teller.id + key, kind__in=TELLABLE).first()
    ends = [fact.subject_id, fact.other_id] if fact else [work.campaign.id_of(key)]
    pages = [pk for pk in ends if pk]
    rows = KnownSubject.objects.filter(character=teller, subject__in=pages)
    known = sorted(rows, key=lambda row: pages.index(row.subject_id))
    if not (fact or known):
        raise Invalid("Your character knows of no such thing.", "subject")
    if not (fact or can_be_told(known[0])):
        raise Invalid("Your character knows only its name. Tell something about it.", "subject")
    # So that undoing how the teller learned it takes this with it.
    for model in (Acquaintance, Mention):
        work.read(model.objects.filter(character=teller, subject__in=pages))
    work.read(Reveal.objects.filter(campaign=work.campaign, character=teller, thing=key))
    work.read_ids([work.campaign.id_of(key)])
    return fact, known


def _hearers(
    work: UnitOfWork, teller: Character, keys: Sequence[str] | None
) -> tuple[list[Character], str]:
    """Who is told, and what the teller calls them."""
    if keys is None:
        party = [each for each in active_characters(work.campaign) if each.id != teller.id]
        return work.read(party), "the party"
    offered = hearers_of(work.campaign, teller.id)
    by_key = {key: each for each in offered for key in (each.handle, each.character.key)}
    if not keys or not by_key.keys() >= set(keys):
        raise Invalid("Choose among the other characters at the table.", "characters")
    chosen = dict.fromkeys(by_key[key] for key in keys)
    return work.read(each.character for each in chosen), listed([each.name for each in chosen])


def _give_names(
    work: UnitOfWork, known: Sequence[KnownSubject], hearers: Sequence[Character], *, whole: bool
) -> dict[Pair, str]:
    """Returns what each hearer now calls each subject. `whole` is for telling the subject itself.

    One who has another name for it keeps that, unless the teller knows that the two are one.
    """
    tellers = {row.subject_id: row for row in known}
    before, first = renaming.who_knows(tellers), first_names(tellers)
    rows = renaming.acquaintances(work, [(each.id, pk) for each in hearers for pk in tellers])
    called = {}
    for pair, row in rows.items():
        mine, theirs = tellers[pair[1]], before.get(pair)
        called[pair] = theirs.name if theirs else mine.name
        if theirs is None:
            row.name, row.former_names = "" if mine.name == first[pair[1]] else mine.name, []
        elif whole and theirs.name in mine.former_names and mine.name not in theirs.former_names:
            renaming.call_it(row, mine.name, theirs)
            called[pair] = mine.name
        if whole and mine.revealed and not row.revealed:
            row.revealed, row.date = True, work.entry.date
    work.save(*(row for row in rows.values() if row.name or row.revealed or row.version))
    if whole and not known[0].revealed:
        mention(work, list(rows))
    return called


def _give_thing(work: UnitOfWork, key: str, hearers: Sequence[Character]) -> set[str]:
    """Returns the ids of the characters who had it already."""
    rows = rows_with(Reveal, "thing", [key], work.campaign)
    held = {row.character_id: row for row in rows}
    told = {"thing": key, "date": work.entry.date}
    work.save(*(held.get(c.id) or work.new(Reveal, character=c, **told) for c in hearers))
    return set(held)


def _notices(
    work: UnitOfWork,
    teller: Character,
    hearers: Sequence[Character],
    fact: Fact | None,
    known: Sequence[KnownSubject],
    called: dict[Pair, str],
) -> list[Notice]:
    called = mention(work, [(each.id, teller.id) for each in hearers]) | called
    notices = []
    for hearer in hearers:
        names = " and ".join(called[hearer.id, row.subject_id] for row in known)
        text = f"{called[hearer.id, teller.id]} {_deed(fact, names)}."
        notices.append(notice(work, hearer.id, text))
    return notices


def _unheard(notices: Sequence[Notice], knew: set[str]) -> list[Notice]:
    """Somebody who is told a thing, and then again with the party, gets one notice."""
    earlier = Notice.objects.filter(character__in=knew, text__in=[each.text for each in notices])
    heard = set(earlier.values_list("character", "text"))
    return [each for each in notices if (each.character_id, each.text) not in heard]


def _deed(fact: Fact | None, names: str) -> str:
    if fact is None:
        return f"told you about {names}"
    return {
        "secret": f"told you a secret about {names}",
        "picture": f"showed you a picture of {names}",
        "tie": f"told you of a tie between {names}",
        "clock": f"told you about the clock “{fact.details.get('label')}”",
    }[fact.kind]
