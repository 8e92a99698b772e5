"""Moves secret passages out of the texts that players can be shown, by whatever route they came."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from django.utils.text import Truncator

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.core.rows.parts import with_parts
from campaign.core.subject_index.rows import subject_models
from campaign.core.subjects import passages
from campaign.core.subjects.models import PAGE_LENGTH, SubjectRow, Text, TextKind
from campaign.world.knowledge.models import Acquaintance
from rules.steps import Step, listed

MOST_SECRETS = 500


@dataclass
class Moves:
    """What leaves one subject's texts."""

    # What is left of its description, if that changes.
    description: str | None = None
    secrets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def move_passages(work: UnitOfWork) -> None:
    moves: dict[str, Moves] = defaultdict(Moves)
    trimmed = []
    for text in _texts_to_check(work):
        if text.kind == TextKind.DESCRIPTION:
            kept, secrets, notes = passages.split(text.text)
            if kept != text.text:
                moves[text.subject_id].description = kept
                moves[text.subject_id].secrets += secrets
                moves[text.subject_id].notes += notes
        elif text.kind == TextKind.SECRET and "%%" in text.text:
            text.text, notes = passages.without_comments(text.text)
            if not text.text:
                raise Invalid(
                    "All of this secret is a %%comment%%. Put it in the GM notes.", "text"
                )
            moves[text.subject_id].notes += notes
            trimmed.append(text)
    if moves:
        subjects = _subjects(moves)
        for subject in subjects:
            _rewrite(subject, moves[subject.id])
        work.save(*subjects, *trimmed, *_new_secrets(work, moves))
        _say_so(work, subjects, moves)


def _texts_to_check(work: UnitOfWork) -> list[Text]:
    """Those just written, and the descriptions being revealed: an earlier release moved nothing."""
    written = [new for _, new in work.changes.values()]
    texts = {row.id: row for row in written if isinstance(row, Text)}
    shown = {row.subject_id for row in written if isinstance(row, Acquaintance) and row.revealed}
    stored = Text.objects.filter(subject__in=shown, kind=TextKind.DESCRIPTION) if shown else ()
    return list(({row.id: row for row in stored} | texts).values())


def _subjects(ids: Collection[str]) -> list[SubjectRow]:
    tables = (model.objects.filter(id__in=ids) for model in subject_models())
    return [row for rows in tables for row in with_parts(rows, ["gm_notes"])]


def _rewrite(subject: SubjectRow, moves: Moves) -> None:
    if moves.description is not None:
        subject.description = moves.description
    # The same file may be imported twice, or the same old version restored.
    held = f"\n\n{subject.gm_notes}\n\n"
    if new := [note for note in dict.fromkeys(moves.notes) if f"\n\n{note}\n\n" not in held]:
        subject.gm_notes = "\n\n".join(filter(None, [subject.gm_notes, *new]))
        if len(subject.gm_notes) > PAGE_LENGTH:
            raise Invalid(
                f"A %%comment%% goes into the GM notes of {subject}, which would then pass "
                f"{PAGE_LENGTH:,} characters. Shorten them first."
            )


def _new_secrets(work: UnitOfWork, moves: dict[str, Moves]) -> list[Text]:
    if any(len(each.secrets) > MOST_SECRETS for each in moves.values()):
        raise Invalid(f"One description can hold at most {MOST_SECRETS} secret passages.")
    wanted = dict.fromkeys((pk, text) for pk, each in moves.items() for text in each.secrets)
    live = Text.objects.filter(subject__in=moves, kind=TextKind.SECRET, archived=False)
    same = work.read(row for row in live if (row.subject_id, row.text) in wanted)
    held = {(row.subject_id, row.text) for row in same}
    return [
        work.new(Text, subject_id=subject, kind=TextKind.SECRET, text=text)
        for subject, text in wanted
        if (subject, text) not in held
    ]


def _say_so(work: UnitOfWork, subjects: list[SubjectRow], moves: dict[str, Moves]) -> None:
    secrets = [(row, text) for row in subjects for text in moves[row.id].secrets]
    notes = [(row, text) for row in subjects for text in moves[row.id].notes]
    places = {"a secret" if len(secrets) == 1 else "secrets": secrets, "the GM notes": notes}
    told = []
    for place, moved in places.items():
        if moved:
            told += [f"{len(moved):,} passage{'s' * (len(moved) > 1)} into {place}"]
            lines = [f"{row}: {Truncator(text[:200]).chars(80)}" for row, text in moved[:20]]
            work.explain(f"Moved {told[-1]}", map(Step, lines))
    if told:
        work.entry.summary = f"{work.entry.summary.removesuffix('.')}. Moved {listed(told)}"
