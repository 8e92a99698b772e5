"""What a column can hold and what a row can be, with the words that people use for each."""

import re
from collections.abc import Mapping

from django.db.models import TextChoices

from campaign.core.rows import names


class Field(TextChoices):
    NAME = "name", "Name"
    KIND = "kind", "Kind"
    AFFILIATION = "affiliation", "Affiliation"
    MEMBERS = "members", "Members"
    FRIENDS = "friends", "Friends"
    RIVALS = "rivals", "Rivals"
    LOCATION = "location", "Location"
    CULTURE = "culture", "Culture"
    AREAS = "areas", "Areas"
    DESCRIPTION = "description", "Description"
    GM_NOTES = "gm_notes", "GM notes"
    SECRET_MEMBERSHIP = "secret_membership", "Secret membership"
    DEAD = "dead", "Dead"
    DETECTION_RANGE = "detection_range", "Detection range"
    SOCIAL_REACTIONS = "social_reactions", "Social reactions"
    PRAISE_EFFECT = "praise_effect", "Praise effect"
    BLOWBACK_EFFECT = "blowback_effect", "Blowback effect"
    MEMBER_ACTS = "member_acts", "Acts toward a member"
    MEMBER_TERMS = "member_terms", "Exceptions"
    GIFT = "gift", "Gift"
    QUEST = "quest", "Quest"
    TARGET = "target", "For"
    POINTS = "points", "Points"
    SEASON = "season", "Season"
    REWARDS = "rewards", "Other rewards"
    CHARACTER = "character", "Character"
    TIER = "tier", "Standing"
    SCORE = "score", "Score"
    KEEP = "keep", "Keep in GM notes"
    SKIP = "skip", "Leave out"


class RowKind(TextChoices):
    INDIVIDUAL = "individual", "Individual"
    AFFILIATION = "affiliation", "Affiliation"
    LOCATION = "location", "Location"
    CULTURE = "culture", "Culture"
    CHARACTER = "character", "Player character"
    GIFT = "gift", "Gift"
    QUEST = "quest", "Quest"


def word(text: str) -> str:
    """Normalize a heading or a choice: drop its case, accents, spaces, punctuation and plural."""
    plain = re.sub(r"[\W_]+", "", names.plain(names.fold(text).replace("(s)", "")))
    return re.sub("ies$", "y", plain).removesuffix("s")


def by_word[T](meanings: Mapping[T, str]) -> dict[str, T]:
    return {word(each): meaning for meaning, words in meanings.items() for each in words.split(",")}


_GROUPS = "affiliation,faction,organisation,organization,org,guild,group,clan,gang,house,order"
_PEOPLE = "individual,npc,person,people,non-player character"
_PLACES = "location,place,town,city,region,settlement"

_HEADINGS = by_word(
    {
        Field.NAME: f"{_PEOPLE},name,full name,who,entity,entry,npc name,character name,"
        "individual name,name of npc,npc or faction,npc/faction,individual or affiliation",
        Field.KIND: "type,category,entity type,entry type,npc type",
        Field.AFFILIATION: f"{_GROUPS},member of,membership,belongs to,allegiance,"
        "affiliated with,faction name,affiliation name",
        Field.FRIENDS: "allies,allied with,friends with,friend of,friendly with,friends/allies",
        Field.RIVALS: "enemies,foes,rival of,rivalries,hostile to,opponents,rivals/enemies",
        Field.LOCATION: f"{_PLACES},where,home,base,found at,lives in,residence,headquarters,hq,"
        "location name,current location",
        Field.CULTURE: "culture name",
        Field.AREAS: "homelands,territories",
        Field.DESCRIPTION: "desc,summary,player summary,public description,public notes,"
        "player notes,read aloud,about,bio,blurb,details",
        Field.GM_NOTES: "notes,secrets,dm notes,gm only,private notes,secret notes,gm secrets,"
        "game master notes,comments,remarks",
        Field.SECRET_MEMBERSHIP: "secret member",
        Field.DEAD: "deceased,is dead",
        Field.DETECTION_RANGE: "aggro range",
        Field.SOCIAL_REACTIONS: "reactions",
        Field.PRAISE_EFFECT: "praise",
        Field.BLOWBACK_EFFECT: "blowback",
        Field.GIFT: "gift list,gift name,favourite gifts,favorite gifts,preferred gifts",
        Field.QUEST: "quest list,quest name,quest title",
        Field.TARGET: "with,to,receiver,recipient,giver,quest giver,given by",
        Field.POINTS: "award,value,pts,cp,contribution points,gift points,quest points,gift value",
        Field.SEASON: "gathering season",
        Field.CHARACTER: "pc,player character,pc name",
        Field.TIER: "current standing,standing tier,current tier",
        Field.SCORE: "contribution score,current score",
    }
) | by_word({field: f"{field},{field.label}" for field in Field if field not in ("keep", "skip")})

_KINDS = by_word(
    {
        RowKind.INDIVIDUAL: f"{_PEOPLE},character,member",
        RowKind.AFFILIATION: _GROUPS,
        RowKind.LOCATION: _PLACES,
        RowKind.CULTURE: "culture",
        RowKind.CHARACTER: "pc,player character,player",
        RowKind.GIFT: "gift,gift list",
        RowKind.QUEST: "quest,gathering quest",
    }
)


def field_named(heading: str) -> Field | None:
    """The field that a heading means. A remark in brackets, such as "(optional)", is ignored."""
    if len(heading) > 80:
        return None
    return _HEADINGS.get(word(heading)) or _HEADINGS.get(word(re.sub(r"\(.*\)", "", heading)))


def kind_named(text: str) -> RowKind | None:
    return _KINDS.get(word(text).removesuffix("name"))
