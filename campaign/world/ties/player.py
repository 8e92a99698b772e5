"""The three kinds of row that join two subjects. A character's `Fact` of any of them is a tie."""

from enum import StrEnum
from typing import Any, TypedDict

from campaign.world.cast.models import Membership, Tie
from campaign.world.knowledge.kinds import KNOWABLES, Knowable
from campaign.world.ties.models import LabelledTie

TIE = "tie"
NO_ROLE = "member of"


class TieKind(StrEnum):
    FRIEND = "friend"
    RIVAL = "rival"
    LABELLED = "labelled"
    MEMBER = "member"


class TieDetails(TypedDict):
    kind: TieKind
    # The words between the two names.
    label: str
    mutual: bool


def details_of(row: LabelledTie | Tie | Membership) -> TieDetails:
    match row:
        case LabelledTie():
            return {"kind": TieKind.LABELLED, "label": row.label, "mutual": row.mutual}
        case Tie():
            return {"kind": TieKind(row.bond), "label": f"{row.bond.title()} of", "mutual": False}
        case Membership():
            label = f"{row.role} of" if row.role else NO_ROLE
            return {"kind": TieKind.MEMBER, "label": label, "mutual": False}


def _knowable(model: type[LabelledTie | Tie | Membership], start: str, end: str) -> Knowable:
    def describe(row: Any) -> str:
        return f"the tie “{getattr(row, start)} {details_of(row)['label']} {getattr(row, end)}”"

    return KNOWABLES.add(
        Knowable(kind=TIE, model=model, ends=(start, end), details=details_of, describe=describe)
    )


SOURCES = (
    _knowable(Tie, "owner", "other"),
    _knowable(LabelledTie, "subject", "other"),
    _knowable(Membership, "member", "affiliation"),
)
