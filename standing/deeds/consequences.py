"""The consequences of a deed. The GM chooses each step, and which players hear of it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any

from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Confirmed, Key, Omittable
from campaign.core.journal.for_players import notice
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Conflict, Invalid
from campaign.core.rows import names
from campaign.core.rows.models import LINE_LENGTH
from campaign.world.cast.models import CastMember
from campaign.world.knowledge.naming import mention
from rules.standing.tiers import Change, Effect, Level, Tier
from rules.steps import Step, listed
from standing.awards.services import MOST_TARGETS, OwnValue, change_of
from standing.changes.ledger import Changes, Ledger
from standing.deeds.models import Consequence, Course, Deed, OpenDeed
from standing.deeds.services import find_deed
from standing.deeds.titles.models import Title
from standing.records.services import holders_of

# What players read, unless the GM writes a message. These never name a witness or a faction.
_NEWS = {
    Course.BLACKMAIL: "Somebody saw {deed}, and wants something for their silence.",
    Course.RUMOR: "A rumor is going round about {deed}.",
    Course.INFORM: "Word has got out about {deed}.",
    Course.TITLE: "{character} now bears the Shamed Title “{title}”.",
}


@action("deed.consequence", "Consequence of a deed", Game.CODEX)
def add_consequence(
    work: UnitOfWork,
    *,
    deed: Key,
    step: Course,
    targets: Sequence[Key] = (),
    points: Omittable[int] = None,
    level: Omittable[Level] = None,
    tier: Omittable[Tier] = None,
    effect: Omittable[Effect] = None,
    title: str = "",
    tell: Annotated[Sequence[Key], Ask(help="The characters whose players are told.")] = (),
    message: str = "",
    note: str = "",
    confirm_hated: Confirmed = False,
    confirm_unseen: Confirmed = False,
) -> Changes:
    """Take one step with a deed, dated today. Only the characters in `tell` hear of it.

    `inform` changes Standing with `targets`, by one of `points`, `level` and `tier`; `effect`
    says whether the deed helped or harmed them. `title` issues a Shamed Title, which its bearer's
    player sees only if they are told.
    """
    done = find_deed(work, deed)
    if not done.witnessed:
        work.confirm(
            "confirm_unseen",
            confirm_unseen,
            "Nobody saw this, so by the book it has no consequences.",
        )
    elif not work.read(OpenDeed.objects.filter(deed=done)):
        raise Conflict("This deed is closed. Reopen it first.")
    if step != Course.INFORM:
        _refuse_given(
            "informing factions",
            targets=targets,
            points=points,
            level=level,
            tier=tier,
            effect=effect,
        )
    if step != Course.TITLE:
        _refuse_given("a Shamed Title", title=title)
    if step == Course.HOLD:
        _refuse_given("a step other than Hold", tell=tell, message=message)
    told = work.find_all(Character, tell, "tell")

    ledger, what = None, step.label
    if step == Course.INFORM:
        worth = OwnValue(target="", points=points, level=level, tier=tier, effect=effect)
        ledger, what = _inform(work, done, targets, change_of(worth))
    elif step == Course.TITLE:
        title = _shame(work, done.character, title, known=done.character in told).name
        what = f"The Shamed Title “{title}”"
    summary = noted(what, note, "note")
    work.say(f"{done}: {summary}", secret=not (told or ledger))
    changes = ledger.close(confirm_hated=confirm_hated) if ledger else Changes(changes=[])

    telling = _tell(work, told, message, done, _NEWS.get(step, ""), title)
    work.explain(
        telling or "No player is told of the deed.",
        [Step("No other player is told of the deed.")] if told else [],
    )
    work.create(
        Consequence, deed=done, step=step, summary=summary, telling=telling, date=work.entry.date
    )
    return changes


def _refuse_given(belongs_to: str, **arguments: Any) -> None:
    for name, value in arguments.items():
        if value:
            raise Invalid(f"This is only for {belongs_to}.", name)


def _inform(
    work: UnitOfWork, deed: Deed, keys: Sequence[str], change: Change
) -> tuple[Ledger, str]:
    if not 1 <= len(keys) <= MOST_TARGETS:
        raise Invalid(f"Name who is informed: from 1 to {MOST_TARGETS} of the cast.", "targets")
    named = work.find_all(CastMember, keys, "targets")
    holders = holders_of(work, named, "targets")
    # Informing a member informs their Affiliation, and it counts once however many are named.
    hearers = dict.fromkeys(each if each.secret_membership else holders[each.id] for each in named)
    ledger = Ledger(work, [deed.character], list(hearers))
    for target in hearers:
        ledger.apply(deed.character, target, change)
    return ledger, f"{listed([target.name for target in named])} informed, {change}"


def _shame(work: UnitOfWork, bearer: Character, name: str, *, known: bool) -> Title:
    borne = Title.objects.filter(character=bearer, archived=False, folded=names.fold(name))
    title = borne.first() or work.new(Title, character=bearer, name=name)
    title.shamed, title.known = True, title.known or known
    try:
        work.save(title)
    except Invalid as refusal:
        raise Invalid(refusal.message, "title") from refusal
    shown = "It shows on their player's page." if title.known else "Their player does not see it."
    work.explain(f"{bearer} bears the Shamed Title “{title}”", [Step(shown)])
    return title


def _tell(
    work: UnitOfWork, told: Sequence[Character], message: str, deed: Deed, usual: str, title: str
) -> str:
    """Put the news in these characters' feeds. Returns a sentence that says who read what."""
    if len(message) > LINE_LENGTH:
        raise Invalid(f"Keep this to {LINE_LENGTH} characters.", "message")
    if not told:
        if message:
            raise Invalid("Choose which players get this message.", "tell")
        return ""
    ids = [character.id for character in told]
    news = dict.fromkeys(ids, message) if message else _worded(work, ids, deed, usual, title)
    work.save(*(notice(work, pk, text) for pk, text in news.items()))
    readers = defaultdict(list)
    played = Character.objects.filter(id__in=ids).order_by("serial")
    for pk, name, player in played.values_list("id", "name", "player__name"):
        readers[news[pk]].append(f"{player} (as {name})" if player else f"{name}’s player")
    return " ".join(f"Told to {listed(who)}: “{text}”" for text, who in readers.items())


def _worded(
    work: UnitOfWork, ids: Sequence[str], deed: Deed, usual: str, title: str
) -> dict[str, str]:
    """The usual news for each character, with the names that they know."""
    subjects = [deed.character_id, *([deed.location_id] if "{deed}" in usual else [])]
    called = mention(work, [(pk, subject) for pk in ids for subject in subjects])
    news = {}
    for pk in ids:
        who, where = called[pk, deed.character_id], called.get((pk, deed.location_id), "")
        news[pk] = usual.format(character=who, deed=deed.in_words(who, where), title=title)
    return news
