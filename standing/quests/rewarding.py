"""Hands each of a quest's rewards to the game that it belongs to, which applies its own rules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.journal.for_players import notice
from campaign.core.journal.notes import noted
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_of
from campaign.games.base_system.experience.services import award as award_xp
from campaign.games.base_system.purse.services import receive
from campaign.world.cast.models import CastMember
from rules.reputation.ratings import Cause
from rules.steps import Illegal, Step, counted, listed
from standing.awards.lists import QUESTS
from standing.awards.models import Quest
from standing.awards.queries import postings
from standing.awards.quests import quest_award, record_completions
from standing.awards.services import change_of, grant
from standing.reputation.services import record_event

AMOUNTS = ("points", "reputation", "xp", "coins")
# These two are earned with the giver.
WITH_THE_GIVER = ("points", "reputation")
# Players read it, and may not know the quest by its true name.
_REASON = "for a quest"


def on_offer(campaign: Campaign, quest: Quest) -> dict[str, int]:
    """The quest's own amount of each reward that it can give in this campaign."""
    return {
        name: getattr(quest, name) or 0
        for name in AMOUNTS
        if campaign.plays(QUESTS.field_games[name])
        if quest.target_id or name not in WITH_THE_GIVER
    }


def amounts(campaign: Campaign, quest: Quest, asked: Mapping[str, int | None]) -> dict[str, int]:
    """What is on offer, with the GM's changes."""
    found = on_offer(campaign, quest)
    for name, amount in asked.items():
        if amount and not campaign.plays(QUESTS.field_games[name]):
            raise Invalid("The game that gives this reward is switched off.", name)
        if amount and name not in found:
            raise Invalid("This is earned with the quest's giver, and it has none.", name)
        if amount and amount < 0:
            raise Invalid("This is 0 or more.", name)
        if amount is not None and name in found:
            found[name] = amount
    return found


def give(
    work: UnitOfWork,
    quest: Quest,
    who: Sequence[Character],
    amounts: Mapping[str, int],
    words: str,
    *,
    reason: str,
    tell: bool,
    override: bool,
) -> list[str]:
    """Returns what was given, in words."""
    given = []
    if who and "points" in amounts:
        who = _hand_in(work, quest, who, amounts["points"], reason, override)
        given += [f"+{amounts['points']:,} with {quest.target}"] if amounts["points"] else []
    if not (keys := [character.key for character in who]):
        return given
    if steps := amounts.get("reputation"):
        with _refused_as("reputation"):
            record_event.service(
                work,
                character=keys[0],
                others=keys[1:],
                target=key_of(quest.target_id or ""),
                effect=Cause.HELPED,
                steps=steps,
                note=f"Finished “{quest}”",
                reason=reason,
            )
        given.append(f"{counted(steps, 'step')} of Reputation")
    if xp := amounts.get("xp"):
        with _refused_as("xp"):
            award_xp.service(work, characters=keys, points=xp, reason=_REASON)
        given.append(f"{xp:,} XP")
    if coins := amounts.get("coins"):
        with _refused_as("coins"):
            receive.service(work, characters=keys, coins=coins, reason=_REASON)
        given.append(counted(coins, "coin"))
    if words:
        line = noted("A quest's reward", words, "rewards")
        work.save(*(notice(work, character.id, line) for character in who if tell))
        work.explain(f"Other rewards: {words}", [] if tell else [Step("No player is told.")])
        given.append(words)
    return given


def _hand_in(
    work: UnitOfWork,
    quest: Quest,
    who: Sequence[Character],
    points: int,
    reason: str,
    override: bool,
) -> list[Character]:
    """Record it for the Codex. Returns those who also get the other rewards."""
    (posting,) = postings(work.campaign, [quest], who)
    work.read(row for chance in posting.chances for row in chance.completions)
    if points:
        giver = work.find(CastMember, key_of(quest.target_id or ""), "points")
        with _refused_as("points"):
            change = change_of({"target": giver.key, "points": points})
        earned = quest_award(work, who, quest, giver, None, override, change.points)
        grant(work, who, [earned], "", reason, confirm_hated=False)
    else:
        record_completions(work, posting, [c for c in posting.chances if not c.closed])
        if not quest.season:
            # Whoever handed it in already is not repeating it, and may still be owed the rest.
            return list(who)
    if again := [chance.character.name for chance in posting.chances if chance.completions]:
        work.explain(f"It is not the first time for {listed(again)}, so no other rewards.")
    return [chance.character for chance in posting.chances if not chance.completions]


@contextmanager
def _refused_as(field: str) -> Iterator[None]:
    """Each game names its own argument in a refusal."""
    try:
        yield
    except (Illegal, Invalid) as broken:
        raise Invalid(broken.message, field) from broken
