"""An action in progress. A service reads and writes game rows only through this."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import asdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model

from campaign.core.campaigns.lookups import by_id
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.hooks import Hook
from campaign.core.journal.dice import FairDice, LoggedDice, NoDice
from campaign.core.journal.models import Entry, Touch, Use
from campaign.core.players.learning import Lesson, WhoLearns
from campaign.core.refusals import Invalid, NotFound, Stale, Unconfirmed
from campaign.core.rows import markdown, parts
from campaign.core.rows.keys import new_key
from campaign.core.rows.models import CampaignRow, GameRow, ListedRow
from campaign.core.rows.snapshots import Snapshot, by_model, snapshot_fields, snapshot_of
from campaign.core.rows.storing import store
from rules.dice import Dice, TypedDice
from rules.steps import Step

# A row as it is stored and as it is about to be, with None where it is absent.
type Write = tuple[GameRow | None, GameRow | None]
# Called with the changes to one model's rows, while the database still holds the old ones.
BEFORE_WRITING = Hook[["UnitOfWork", Sequence[Write]]]()


class UnitOfWork:
    """Records each row that a service uses, for its journal entry. The campaign is locked."""

    def __init__(self, campaign: Campaign, seat: Seat | None, *, preview: bool) -> None:
        self.campaign = campaign
        self.seat = seat
        self.preview = preview
        self.entry = self.new(Entry, seat=seat)
        self.touches: dict[str, Touch] = {}
        self.written: list[GameRow] = []
        # By id, each written row as it was when the action began, and as it is now.
        self.changes: dict[str, Write] = {}
        # Rows outside the journal that were worked out from those, for sections to watch.
        self.projected: list[Model] = []
        # For a GM's preview: what changes for players outside the sections that it compares.
        self.lessons: list[Lesson] = []
        # What a preview had to stop short of, such as "the dice".
        self.depends_on = ""
        # A GM's preview calls this if any player would see more than something going away.
        self.if_seen: Callable[[WhoLearns], None] | None = None

    @property
    def by_player(self) -> bool:
        """False for a GM, and for a background job."""
        return self.seat is not None and not self.seat.is_gm

    @property
    def foresees(self) -> bool:
        """Whether this ends by saying who would learn what. A player's preview never does."""
        return self.preview and not self.by_player

    # Reading

    def find[Row: CampaignRow](
        self, model: type[Row], key: str, field: str | None = None, *, live: bool = True
    ) -> Row:
        """The row with this key. A bad key is an error in `field`, or with no `field` a 404."""
        return self.find_all(model, [key], field, live=live)[0]

    def find_all[Row: CampaignRow](
        self, model: type[Row], keys: Iterable[str], field: str | None, *, live: bool = True
    ) -> list[Row]:
        """The rows with these keys, in order and once each."""
        ids = dict.fromkeys(map(self.campaign.id_of, keys))
        found = by_id(model, ids)
        if len(found) < len(ids):
            noun = model._meta.verbose_name
            raise Invalid(f"This campaign has no such {noun}.", field) if field else NotFound()
        rows = [found[row_id] for row_id in ids]
        for row in rows:
            if live and isinstance(row, ListedRow) and row.archived:
                raise Invalid(f"{row} is archived. Restore it first.", field)
        return self.read(rows)

    def read[Row: CampaignRow](self, rows: Iterable[Row]) -> list[Row]:
        """Record that the action depends on these rows, so that undo knows of the dependency."""
        rows = list(rows)
        self.read_ids(row.id for row in rows)
        return rows

    def read_ids(self, ids: Iterable[str]) -> None:
        for row_id in ids:
            self._touch(row_id, Use.READ)

    def expect(self, row: GameRow | Campaign | Seat, version: int | None) -> None:
        if version is not None and version != row.version:
            raise Stale("Somebody changed this after you began. Nothing was saved.", "version")

    @contextmanager
    def dice(self, typed: Sequence[int] | None = None, field: str = "faces") -> Iterator[Dice]:
        """Dice for one roll: the faces that were typed into `field`, or else random ones."""
        if typed is None:
            yield LoggedDice(
                NoDice() if self.preview else FairDice(), self.entry.faces, typed=False
            )
        else:
            source = TypedDice(typed, field)
            yield LoggedDice(source, self.entry.faces, typed=True)
            source.finish()

    # Writing

    def new[Row: CampaignRow](self, model: type[Row], /, **fields: Any) -> Row:
        """A row of this campaign, not yet saved."""
        self.campaign.serial += 1
        row_id = self.campaign.id_of(new_key())
        return model(id=row_id, campaign=self.campaign, serial=self.campaign.serial, **fields)

    def create[Saved: GameRow](self, model: type[Saved], /, **fields: Any) -> Saved:
        row = self.new(model, **fields)
        self.save(row)
        return row

    def save(self, *rows: GameRow, revised: bool = False) -> None:
        """Validate and store new or changed rows, in two queries for each model however many.

        `revised` gives even an unchanged row a new version. Use it when the row's links change.
        """
        for model, group in by_model({row.id: row for row in rows}.values()).items():
            stored = by_id(model, [row.id for row in group])
            validate(model, group)
            changed = []
            for row in group:
                old = stored.get(row.id)
                markdown.check_new_texts(row, old)
                before, after = snapshot_of(old) if old else None, snapshot_of(row)
                if before == after and not revised:
                    self._touch(row.id, Use.READ)
                else:
                    row.version = (old.version if old else 0) + 1
                    self._wrote(row, before, after)
                    changed.append(row)
                    # The old row too: if it changes hands, both players' pages change.
                    self.written += [old] if old else []
            self._announce([(stored.get(row.id), row) for row in changed])
            store(model, changed)
            self.save_parts(group)

    def save_parts(self, rows: Sequence[GameRow]) -> None:
        """Save only what was set on these rows' `PartField`s."""
        for part, values in parts.take_changes(rows).items():
            self._save_part(part, values)

    def _save_part(self, part: parts.Part, values: Mapping[str, Mapping[str, Any]]) -> None:
        stored = by_id(part.model, [part.id_for(subject) for subject in values])
        filled: list[GameRow] = []
        blank: list[GameRow] = []
        for subject, columns in values.items():
            row = stored.get(part.id_for(subject)) or self.new(part.model, **part.fixed)
            vars(row).update(columns, id=part.id_for(subject), subject_id=subject)
            (blank if part.is_blank(row) else filled).append(row)
        self.delete(*(row for row in blank if row.id in stored))
        try:
            self.save(*filled)
        except Invalid as refusal:
            # The caller knows a text by the name of its part.
            field = part.name if refusal.field == "text" else refusal.field
            raise Invalid(refusal.message, field) from refusal

    def has_written(self, row_id: str) -> bool:
        return row_id in self.changes

    def delete(self, *rows: GameRow) -> None:
        """Only for rows that link other rows. Rows in the GM's lists are archived instead."""
        for model, group in by_model(rows).items():
            doomed = model.objects.filter(id__in=[row.id for row in group])
            for row in doomed:
                self._wrote(row, snapshot_of(row), None)
            self._announce([(row, None) for row in doomed])
            doomed.delete()

    def _announce(self, writes: Sequence[Write]) -> None:
        BEFORE_WRITING(self, writes)
        for old, new in writes:
            if row := new or old:
                # A copy, since deleting a row clears its id.
                first, _ = self.changes.get(row.id, (copy(old), None))
                self.changes[row.id] = first, new

    # Describing the action

    def say(self, summary: str, *, secret: bool = False, to_player: bool = False) -> None:
        """Set the entry's summary. `secret` marks it as something that players must not learn yet.

        With `to_player`, a player who ran the action sees the summary, and not just its label.
        """
        self.entry.summary = summary
        self.entry.for_player = summary if to_player and not secret else ""
        self.entry.secret |= secret

    def explain(self, headline: str, steps: Iterable[Step] = ()) -> None:
        self.entry.outcomes.append({"headline": headline, "steps": [asdict(s) for s in steps]})

    def foresee(self, result: Mapping[str, Any]) -> None:
        """Set the result that a preview gives if it stops at a roll of the dice."""
        self.entry.result = result

    def confirm(self, field: str, given: bool, reason: str, **details: Any) -> None:
        """Refuse unless the user has confirmed. A preview carries on, and shows the question."""
        if self.preview:
            asked = self.entry.confirmations
            self.entry.confirmations = {**asked, field: f"{asked.get(field, '')} {reason}".strip()}
        elif not given:
            raise Unconfirmed(reason, field, **details)

    def _touch(self, row_id: str, use: Use) -> Touch:
        if row_id not in self.touches:
            self.touches[row_id] = Touch(
                entry_id=self.entry.id, serial=self.entry.serial, row=row_id, use=use
            )
        touch = self.touches[row_id]
        touch.use = max(touch.use, use)
        return touch

    def _wrote(self, row: GameRow, before: Snapshot | None, after: Snapshot | None) -> None:
        touch = self._touch(row.id, Use.WROTE)
        if not touch.model:
            touch.model, touch.before = row._meta.label_lower, before
        touch.after = after
        self.written.append(row)
        for field in snapshot_fields(type(row)):
            if field.is_relation and (other := getattr(row, field.attname)):
                self._touch(other, Use.REFERRED)


def validate[Saved: GameRow](model: type[Saved], rows: Sequence[Saved]) -> None:
    validate_each(model, rows)
    model.check_together(rows)


def validate_each[Saved: GameRow](model: type[Saved], rows: Sequence[Saved]) -> None:
    # References were found through `UnitOfWork.find`; checking them again would cost a query each.
    references = {field.name for field in model._meta.fields if field.is_relation}
    for row in rows:
        row.clean()
        check_fields(row, exclude=references)


def check_fields(row: Any, exclude: set[str]) -> None:
    """Run the validators of a row's fields, and raise `Invalid` for the first error."""
    try:
        row.clean_fields(exclude=exclude)
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Invalid(messages[0], field) from error
