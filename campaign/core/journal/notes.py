from campaign.core.refusals import Invalid
from campaign.core.rows.models import LINE_LENGTH


def noted(summary: str, note: str, field: str) -> str:
    if len(note) > LINE_LENGTH:
        raise Invalid(f"Keep this to {LINE_LENGTH} characters.", field)
    return f"{summary} — {note}" if note else summary
