"""The GM's box for a long text, with its toolbar, its preview and `[[` completion."""

from typing import Any

from django import forms

from campaign.core.campaigns.models import Campaign
from campaign.web.access import at
from campaign.web.forms import CampaignField


class Editor(forms.Textarea):
    template_name = "gm/web/editor.html"


class LongText(CampaignField, forms.CharField):
    """Markdown. Unless it is `private`, players may come to read it, so links use known names.

    Players get pictures only from the wiki, so another text that they read is not offered any.
    """

    def __init__(
        self, *, private: bool = False, in_wiki: bool = False, rows: int = 3, **kwargs: Any
    ) -> None:
        kwargs["widget"] = Editor({"rows": rows})
        super().__init__(**kwargs)
        self.private, self.pictures = private, private or in_wiki
        # A browser would cut a long paste short without a word.
        self.widget.attrs.pop("maxlength", None)

    def bind(self, campaign: Campaign) -> None:
        names = at(campaign, "link-names") + ("" if self.private else "?known=on")
        self.widget.attrs |= {"data-names": names, "data-preview": at(campaign, "text-preview")}
        if self.pictures:
            self.widget.attrs["data-upload"] = at(campaign, "paste-picture")
