from collections.abc import Iterator, Mapping, Sequence
from typing import NotRequired, TypedDict

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign, Game
from campaign.core.house_rules.models import HouseRules
from campaign.core.players.projection import digest_of
from campaign.core.players.sections import Change, Tab, character_section
from campaign.core.rows.keys import key_of
from campaign.core.rows.markdown import is_markdown
from campaign.core.rows.names import searchable
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import known_name
from campaign.world.knowledge.sources import NAME_SOURCES, NameSource
from rules.standing.tiers import Caps, Standing, Tier
from standing.records.house_rules import CAPS
from standing.records.queries import STANDING_ROWS, Standings
from standing.tracking.models import Knowledge, Told, Tracking
from standing.tracking.stories import SHOWN


class KnownStanding(TypedDict):
    # The holder's, which is also that of their page in the wiki.
    id: str
    name: str
    tier: Tier
    # Present only where the character tracks the score. Null where the tier has no such number.
    score: NotRequired[int | None]
    cap: NotRequired[int | None]
    # False once tracking has ended: this is then the last that they knew.
    current: bool


@prepared
def _tracked(characters: Sequence[str]) -> Columns:
    live = Tracking.objects.filter(character__in=characters, target__archived=False)
    live = live.exclude(level=Knowledge.NONE)
    return live.values_list("character", "target", known_name("character", "target"), "level")


@prepared
def _no_longer_tracked(characters: Sequence[str]) -> QuerySet[Tracking]:
    ended = Tracking.objects.filter(character__in=characters, level=Knowledge.NONE)
    return ended.order_by("serial")


def _in_words(old: list[KnownStanding], new: list[KnownStanding]) -> Iterator[Change]:
    def shown(line: KnownStanding) -> str:
        score = line.get("score")
        return line["tier"].label + ("" if score is None else f" {score:,}")

    gone = {line["name"]: line for line in old if line not in new}
    for line in (line for line in new if line not in old):
        label, was = f"Their Standing with {line['name']}", gone.pop(line["name"], None)
        if was is None:
            yield Change(f"{label}: {shown(line)}")
        elif shown(was) != shown(line):
            yield Change(f"{label}: {shown(was)} → {shown(line)}")
        elif was["current"] and not line["current"]:
            yield Change(f"{label} is no longer kept up to date", only_loses=True)
        else:
            cap = f" of {line['cap']:,}" if line.get("cap") else ""
            yield Change(f"{label} is {shown(line)}{cap}")
    for name in gone:
        yield Change(f"Their Standing with {name} is no longer shown")


# Names come from `KnownSubject`, and no Standing depends on anything written in prose.
_NEVER_READ = frozenset({"name", "folded", "searchable", "detection_range"}).union(
    field.name for model in STANDING_ROWS for field in model._meta.fields if is_markdown(field)
)


@character_section(
    "standing",
    "player/standing/tracking/standing.html",
    watches=(Tracking, KnownSubject, HouseRules, *STANDING_ROWS),
    ignores=_NEVER_READ,
    in_words=_in_words,
    game=Game.CODEX,
    order=10,
    tab=Tab.WORLD,
)
def known_standing(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[KnownStanding]]:
    known: dict[str, list[KnownStanding]] = {character: [] for character in characters}
    rows = _tracked(characters)
    standings = Standings(characters, {row[1] for row in rows}, only=(row[:2] for row in rows))
    caps = CAPS.of(campaign)
    for character, target, name, level in rows:
        known[character].append(_line(target, name, standings[character, target], level, caps))

    for last in _no_longer_tracked(characters):
        key, tier = key_of(last.target_id), Tier(last.last_tier)
        line = KnownStanding(id=key, name=last.last_name, tier=tier, current=False)
        if last.last_score is not None:
            line["score"] = last.last_score
        known[last.character_id].append(line)

    # Sort only by what the player sees. A hidden score, or a date, would leak.
    for lines in known.values():
        lines.sort(key=_place)
    return known


def _place(line: KnownStanding) -> tuple[bool, str, str, str]:
    return not line["current"], searchable(line["name"]), str({**line, "id": ""}), line["id"]


def tracked_with(
    campaign: Campaign, characters: Mapping[str, str], target: str
) -> dict[str, KnownStanding]:
    """For one subject's page: a line for each character who tracks it, under their own name."""
    live = Tracking.objects.filter(character__in=characters, target=target)
    levels = dict(live.exclude(level=Knowledge.NONE).values_list("character", "level"))
    if not levels:
        return {}
    standings, caps = Standings(list(levels), [target]), CAPS.of(campaign)
    return {
        character: _line(target, name, standings[character, target], levels[character], caps)
        for character, name in characters.items()
        if character in levels
    }


def _line(target: str, name: str, standing: Standing, level: str, caps: Caps) -> KnownStanding:
    line = KnownStanding(id=key_of(target), name=name, tier=standing.tier, current=True)
    if level == Knowledge.SCORE:
        line["score"], line["cap"] = standing.shown_score, caps.of(standing.tier)
    return line


def _corrected(characters: Sequence[str]) -> Columns:
    rows = Told.objects.filter(character__in=characters, corrected=True).order_by("serial")
    return rows.values_list("character", "date", "reason")


@character_section(
    "corrections",
    "",
    watches=(Told,),
    in_words=lambda old, new: [Change("A reason in their story changes")],
    tab=Tab.WORLD,
)
def corrections(campaign: Campaign, characters: Sequence[str]) -> dict[str, str]:
    """A digest, so that an open story refreshes even if the change is too old for their feed."""
    found: dict[str, list[list[str]]] = {character: [] for character in characters}
    for character, *words in _corrected(characters):
        found[character].append(words)
    return {character: digest_of(words) if words else "" for character, words in found.items()}


NAME_SOURCES.add(NameSource(Tracking, "target", SHOWN, copy="last_name"))
