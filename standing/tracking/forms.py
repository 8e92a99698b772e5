from django import forms

from campaign.core.rows.models import LINE_LENGTH
from standing.tracking.reasons import HINT, LABEL


class ReasonField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label=LABEL, help_text=HINT, max_length=LINE_LENGTH, required=False)
