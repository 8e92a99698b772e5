from django.db import models

from campaign.core.lists.listing import LISTINGS
from campaign.core.lists.services import add_row, edit_row
from tests.promises.moves import NothingToPick, move

# Texts that have a grammar.
WRITTEN = {("poisons", name): "1d6" for name in ("damage", "resisted_damage", "hours")}
WRITTEN["random-tables", "rows"] = "1-3 Fog\n4 A toll"


def value(pick, listing, name):
    if links := listing.links.get(name):
        try:
            return pick.keys(links.reference.related_model) if pick.flag() else []
        except NothingToPick:
            return []
    field = listing.field(name)
    if (listing.slug, name) in WRITTEN:
        return WRITTEN[listing.slug, name]
    if field.blank and pick.flag():
        return None if field.is_relation else field.get_default()
    if field.is_relation:
        return pick.key(field.related_model, **field.get_limit_choices_to())
    if field.choices:
        return pick.one(*dict(field.flatchoices))
    if isinstance(field, models.BooleanField):
        return pick.flag()
    if isinstance(field, models.IntegerField | models.DecimalField):
        return pick.number(1, 12)
    if "commas" in field.help_text and isinstance(field, models.CharField | models.TextField):
        return ", ".join(pick.name() for _ in range(3))
    return pick.name() if isinstance(field, models.CharField | models.TextField) else []


def moves_of(listing):
    def add(pick):
        values = {name: value(pick, listing, name) for name in listing.fields}
        return {"slug": listing.slug, "values": values}

    def edit(pick):
        name = pick.one(*listing.fields, "archived")
        key = pick.key(listing.model, **listing.fixed)
        return {"slug": listing.slug, "key": key, "values": {name: value(pick, listing, name)}}

    def edit_notes(pick):
        key = pick.key(listing.model, **listing.fixed)
        return {"slug": listing.slug, "key": key, "values": {"gm_notes": pick.name()}}

    for draw in (add, edit, edit_notes):
        draw.__name__ += f" {listing.slug}"
    move(add_row, game=listing.game)(add)
    move(edit_row, game=listing.game)(edit)
    if "gm_notes" in listing.fields:
        move(edit_row, game=listing.game, secret=True)(edit_notes)


for each in LISTINGS.values():
    moves_of(each)
