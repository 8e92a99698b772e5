"""Words for the GM about what a previewed action would change in each character's wiki."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.players.sections import Change
from campaign.core.rows.wikilinks import links_in
from campaign.world.knowledge.kinds import excerpt, without_links
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.names import Pair, known_names
from campaign.world.knowledge.refreshing import Learned
from campaign.world.knowledge.slips import slips_in

# Past this many, the changes to one character's facts are counted instead of quoted.
MOST_QUOTED = 60


def foretell(
    work: UnitOfWork, subjects: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> None:
    if not work.foresees:
        return
    by_character: dict[str, list[Learned[Fact]]] = {}
    for old, new in facts:
        by_character.setdefault(_either(old, new).character_id, []).append((old, new))
    quoted = [each for theirs in by_character.values() for each in theirs[:MOST_QUOTED]]
    names = _names(work, subjects, quoted)

    # These come first, since a preview folds away all but its first few lines.
    for slip, called in slips_in(work.campaign, quoted):
        where = _described(slip.fact, names)
        warning = f"Careful: {where} says “{slip.true_name}”, the true name of “{called}”"
        work.lessons.append((slip.fact.character_id, Change(warning)))
    for was, now in _paired(subjects):
        who = _either(was, now).character_id
        work.lessons += [(who, change) for change in _of_subject(was, now)]
    for old, new in quoted:
        who = _either(old, new).character_id
        work.lessons += [(who, change) for change in _of_fact(work, old, new, names)]
    for who, theirs in by_character.items():
        if more := len(theirs[MOST_QUOTED:]):
            work.lessons.append((who, Change(f"{more:,} more things change in their wiki")))


def _either[Row](old: Row | None, new: Row | None) -> Row:
    row = new or old
    assert row
    return row


def _names(
    work: UnitOfWork, subjects: Sequence[Learned[KnownSubject]], facts: Sequence[Learned[Fact]]
) -> dict[Pair, str]:
    """What each character calls the subjects that these facts name, or did until now."""
    rows = (_either(*each) for each in subjects)
    names = {(row.character_id, row.subject_id): row.name for row in rows}
    named = {
        (fact.character_id, subject)
        for each in facts
        for fact in filter(None, each)
        for subject in (fact.subject_id, fact.other_id, *map(work.campaign.id_of, fact.links))
        if subject
    }
    return names | known_names(named - names.keys())


def _paired(subjects: Sequence[Learned[KnownSubject]]) -> list[Learned[KnownSubject]]:
    """In a merge, a character loses one subject and gains another of the same name."""
    lost = {(old.character_id, old.name): old for old, new in subjects if old and not new}
    pairs: list[Learned[KnownSubject]] = [
        (old or lost.pop((new.character_id, new.name), None), new) for old, new in subjects if new
    ]
    used = {old for old, _ in pairs}
    return [*pairs, *((old, new) for old, new in subjects if not new and old not in used)]


def _of_subject(old: KnownSubject | None, new: KnownSubject | None) -> Iterator[Change]:
    name = f"“{_either(old, new).name}”"
    if new is None:
        yield Change(f"{name} is no longer in their wiki", only_loses=True)
        return
    if old is None:
        yield Change(f"A page about {name}" if new.revealed else f"The name {name}")
        return
    if old.subject_id != new.subject_id:
        yield Change(f"Their page about {name} has a new address")
    if old.name in new.former_names:
        yield Change(f"That “{old.name}” is {name}")
    elif old.name != new.name:
        yield Change(f"They know “{old.name}” only as {name} again")
    for other in new.former_names:
        if other not in (old.name, *old.former_names):
            yield Change(f"That “{other}” is {name}")
    if new.revealed and not old.revealed:
        yield Change(f"A page about {name}")
    elif old.revealed and not new.revealed:
        yield Change(f"Of the page about {name}, they keep the name", only_loses=True)


def _of_fact(
    work: UnitOfWork, old: Fact | None, new: Fact | None, names: Mapping[Pair, str]
) -> Iterator[Change]:
    fact = _either(old, new)
    what = _described(fact, names)
    if new is None:
        yield Change(f"They no longer see {what}", only_loses=True)
    elif old is None or (old.subject_id, old.other_id) != (new.subject_id, new.other_id):
        quoted = excerpt(new.text) or words_in(new.details)
        yield Change(_sentence(f"{what}: “{quoted}”" if quoted else what))
    else:
        yield from _of_edit(work, old, new, names)


def _of_edit(work: UnitOfWork, old: Fact, new: Fact, names: Mapping[Pair, str]) -> Iterator[Change]:
    what = _described(new, names)
    was, now = (without_links(fact.text).splitlines() for fact in (old, new))
    held = set(was)
    if added := excerpt(" ".join(line for line in now if line not in held)):
        yield Change(_sentence(f"{what} now says: “{added}”"))
    elif was != now:
        yield Change(_sentence(f"{what} is cut or rearranged"))
    if old.details != new.details:
        now_has = words_in(new.details)
        yield Change(_sentence(f"{what} changes" + (f": “{now_has}”" if now_has else "")))
    before, after = ({(k.shown, k.name): None for k in links_in(f.text)} for f in (old, new))
    for label, key in after:
        target = names.get((new.character_id, work.campaign.id_of(key)))
        if target and (label, key) not in before:
            leads = "" if label == target else f" to “{target}”"
            yield Change(f"In {what}, “{label}” becomes a link{leads}")
    if was == now and before.keys() - after.keys() and not after.keys() - before.keys():
        yield Change(f"A link in {what} becomes plain text", only_loses=True)


def _described(fact: Fact, names: Mapping[Pair, str]) -> str:
    if not fact.subject_id:
        return f"{'an' if fact.kind[0] in 'aeiou' else 'a'} {fact.kind}"
    subject = f"“{names[fact.character_id, fact.subject_id]}”"
    if fact.other_id:
        return f"a {fact.kind} from {subject} to “{names[fact.character_id, fact.other_id]}”"
    wording = {"description": "the description of", "secret": "a secret about", "pin": "a pin for"}
    wording["objective"] = "an objective of"
    return f"{wording.get(fact.kind, f'a {fact.kind} of')} {subject}"


def words_in(details: Mapping[str, Any]) -> str:
    """The words that come with a tie, a picture or a clock."""
    words = excerpt(" ".join(str(details.get(name) or "") for name in ("label", "caption")))
    filled = f", {details['filled']} of {details['segments']}" if "segments" in details else ""
    return words + filled


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
