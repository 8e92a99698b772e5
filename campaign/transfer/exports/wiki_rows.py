"""Checks what the wiki's rows hold that no foreign key guards. Each raises on failure."""

import re
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.db.models import Count, Model

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Touch, Use
from campaign.core.rows.keys import KEY_PATTERN
from campaign.core.rows.markdown import markdown_fields
from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import (
    DESCRIPTION,
    GM_NOTES,
    PROFILE,
    Profile,
    Subject,
    SubjectRow,
    Text,
    TextKind,
)
from campaign.transfer.exports.files import BadData
from campaign.transfer.exports.tables import tables
from campaign.world.knowledge.kinds import KNOWABLES
from campaign.world.knowledge.models import Reveal
from campaign.world.links.models import WikiTarget
from campaign.world.pictures.models import HASH_LENGTH, PDF, Blob, Picture

Values = dict[str, Any]

_KEY, _HASH = re.compile(KEY_PATTERN), re.compile(f"[0-9a-f]{{{HASH_LENGTH}}}")
_PARTS_OF_TEXT = {part.name: part for part in (DESCRIPTION, GM_NOTES)}


def _check_text(key: str, text: Values) -> None:
    part = _PARTS_OF_TEXT.get(text["kind"])
    if part and key != part.id_for(text["subject"]):
        raise BadData("text", "its key is not the one that its page looks for.")


def _check_profile(key: str, profile: Values) -> None:
    if key != PROFILE.id_for(profile["subject"]):
        raise BadData("profile", "its key is not the one that its page looks for.")


def _check_link(key: str, link: Values) -> None:
    table = tables().get(link["source_model"])
    if not (table and issubclass(table.model, GameRow) and markdown_fields(table.model)):
        raise BadData("link", "it is in a kind of row that holds no text.")
    if not _KEY.fullmatch(link["source"]):
        raise BadData("link", "it names its row by something that is not a key.")
    if issubclass(table.model, Text | SubjectRow) and not link["subject"]:
        raise BadData("link", "it does not say whose page it is on.")


def _check_reveal(key: str, reveal: Values) -> None:
    if not _KEY.fullmatch(reveal["thing"]):
        raise BadData("reveal", "it names what was revealed by something that is not a key.")


def _check_picture(key: str, picture: Values) -> None:
    if picture["blob"] and not _HASH.fullmatch(picture["blob"]):
        raise BadData("picture", "it names its file by something that is not a hash.")
    if not (picture["pdf"] or (picture["width"] and picture["height"])):
        raise BadData("picture", "it has no width or no height.")
    if not (picture["subject"] or picture["pasted"]):
        raise BadData("picture", "it is neither on a page nor in a text.")


# Each gets the key and values of a row, and of each snapshot of it that undo could put back.
ROW_CHECKS: dict[type[Model], Callable[[str, Values], None]] = {
    Text: _check_text,
    Profile: _check_profile,
    WikiTarget: _check_link,
    Reveal: _check_reveal,
    Picture: _check_picture,
}


def check(campaign: Campaign) -> None:
    """It needs the temporary table `kinds`, which `soundness.py` makes."""
    _check_reserved_keys(campaign)
    _check_references(campaign)
    _check_pictures(campaign)
    _drop_stray_links(campaign)


def _check_reserved_keys(campaign: Campaign) -> None:
    """The key of a subject's description is fixed even while it is blank, and so are the others."""
    subjects = list(Subject.objects.filter(campaign=campaign).values_list("id", flat=True))
    for part in (DESCRIPTION, GM_NOTES, PROFILE):
        if _finds(
            f"""
            SELECT FROM unnest(%(ids)s::text[]) id WHERE id IN (
                SELECT id FROM kinds WHERE model <> %(model)s
                UNION ALL SELECT id FROM {Text._meta.db_table}
                WHERE campaign_id = %(campaign)s AND kind = %(secret)s)
            """,
            ids=list(map(part.id_for, subjects)),
            model=part.model._meta.label_lower,
            campaign=campaign.id,
            secret=TextKind.SECRET.value,
        ):
            raise BadData("list of rows", "a row has the key that a page keeps for its own text.")


def _check_references(campaign: Campaign) -> None:
    """A row that has gone may still be named: a reveal outlasts the tie that it revealed."""
    knowable = [each.model._meta.label_lower for each in KNOWABLES if each.revealable]
    for model, column, fits, fault in (
        (WikiTarget, "source", "kinds.model = named.model", "it is in a row that the file lacks."),
        (Reveal, "thing", "kinds.model = ANY(%(knowable)s)", "it names nothing that can be known."),
    ):
        of = "source_model" if model is WikiTarget else column
        if _finds(
            f"""
            SELECT FROM (
                SELECT {column} AS key, {of} AS model FROM {model._meta.db_table}
                WHERE campaign_id = %(campaign)s
                UNION ALL SELECT side ->> '{column}', side ->> '{of}'
                FROM {Touch._meta.db_table}, LATERAL (VALUES (before), (after)) sides(side)
                WHERE entry_id LIKE %(ids)s AND use = {Use.WROTE.value} AND model = %(label)s
                    AND side IS NOT NULL
            ) named
            WHERE NOT EXISTS (SELECT FROM kinds WHERE kinds.id = %(campaign)s || key AND {fits})
            """,
            campaign=campaign.id,
            ids=f"{campaign.id}%",
            label=model._meta.label_lower,
            knowable=knowable,
        ):
            raise BadData(model._meta.verbose_name, fault)


def _check_pictures(campaign: Campaign) -> None:
    """A picture may lack its file, if that was erased while the picture was undone."""
    if _finds(
        f"""
        SELECT FROM {Picture._meta.db_table} picture
        JOIN {Blob._meta.db_table} file ON file.id = picture.campaign_id || picture.blob COLLATE "C"
        WHERE picture.campaign_id = %(campaign)s AND (picture.pdf, picture.width, picture.height)
            <> (file.media_type = %(pdf)s, file.width, file.height)
        """,
        campaign=campaign.id,
        pdf=PDF,
    ):
        raise BadData("picture", "its kind or its size is not that of its file.")
    mains = Picture.objects.filter(campaign=campaign, main=True).values("subject")
    if mains.annotate(count=Count("id")).filter(count__gt=1).exists():
        raise BadData("picture", "its page has another main picture.")


def _drop_stray_links(campaign: Campaign) -> None:
    """A link in a row that has been deleted can do nothing but break the list of mentions."""
    links = WikiTarget.objects.filter(campaign=campaign)
    for label in links.values_list("source_model", flat=True).distinct():
        with connection.cursor() as cursor:
            cursor.execute(
                f"""
                DELETE FROM {WikiTarget._meta.db_table} link
                WHERE campaign_id = %s AND source_model = %s AND NOT EXISTS (
                    SELECT FROM {tables()[label].model._meta.db_table}
                    WHERE id = link.campaign_id || link.source COLLATE "C")
                """,
                [campaign.id, label],
            )


def _finds(query: str, **values: Any) -> bool:
    """A count, because with a `LIMIT` PostgreSQL would plan to find a row early, and none is."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM ({query}) found", values)
        return bool(cursor.fetchone()[0])
