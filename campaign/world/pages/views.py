from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import path

from campaign.core.campaigns.lookups import row_in
from campaign.core.subjects.models import Subject
from campaign.web.access import SeatRequest, gm_page
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.lists.display import url_of
from campaign.web.plugs import ADDITIONS, LINKS, Addition, Chapter, Link, panel
from campaign.world.pages import services
from campaign.world.pages.lists import PAGES, TEMPLATES
from campaign.world.pages.models import Page
from campaign.world.pages.supplied import SUPPLIED
from campaign.world.places.models import Location

_UNDER_PAGES = (TEMPLATES.slug, "tags", "links-to-nothing")
LINKS.add(Link(Chapter.WORLD, PAGES.plural, PAGES.slug, order=14, covers=_UNDER_PAGES))


def _inside(row: Page | Location) -> dict[str, str]:
    return {"parent": row.name}


ADDITIONS.add(Addition("A page inside this", "pages-add", 70, lambda r: type(r) is Page, _inside))
ADDITIONS.add(
    Addition("A place inside this", "locations-add", 70, lambda r: type(r) is Location, _inside)
)
ADDITIONS.add(Addition("Headings from a template", "subject-template", 80))


class TemplateForm(CampaignForm):
    template = forms.ChoiceField(widget=forms.RadioSelect({"class": "chips"}))

    def build(self) -> None:
        own = TEMPLATES.rows(self.campaign).filter(archived=False).order_by("searchable")
        offered = {**{row.key: row for row in own}, **SUPPLIED}
        field: Any = self.fields["template"]
        field.choices = [(key, template.name) for key, template in offered.items()]


@gm_page()
def use_template(request: SeatRequest, key: str) -> HttpResponse:
    subject = row_in(request.campaign, Subject, key)
    return action_page(
        request,
        services.use_template,
        TemplateForm,
        title=f"Add a template to {subject}",
        submit="Add",
        fixed={"subject": key},
        then=url_of(request.campaign, subject),
        template="gm/world/pages/template.html",
        lead="Its headings and labelled fields go after what the page already has.",
    )


@panel(PAGES, "gm/world/pages/more.html", order=10)
def more(request: SeatRequest, _: object) -> dict[str, Any]:
    return {}


gm_urls = [path("subjects/<key:key>/template/", use_template, name="subject-template")]
