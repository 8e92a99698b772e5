"""Markup in any text stays text: on pages, downloaded or not, in SVG and in headers."""

import json
from html.parser import HTMLParser

import pytest
from django.db.models import CharField, F, Func, JSONField, TextField, Value
from django.db.models.functions import Cast, Concat, Left
from django.utils import html

from campaign.core.accounts.models import Token
from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Entry
from tests.promises.routes import GATHERING, reachable
from tests.promises.test_bad_input import INPUT
from tests.promises.watch import SITE_ROUTES
from tests.promises.world import CAMPAIGN_MODELS, rolled_back

# Leaves either kind of quotation marks and any raw text, in HTML or Markdown; or a header's line.
MARKUP = "\" zq=\"' zq='</title></textarea><zq>[a](javascript:zq)\r\nZq: 1"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.live = False
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        links = (value or "" for name, value in attrs if name.endswith(("href", "src", "action")))
        scripted = any(link.startswith("javascript:") for link in links)
        self.live |= tag == "zq" or "zq" in dict(attrs) or scripted


def text_of(response):
    """A download may be no text at all."""
    return response.getvalue().decode(errors="replace")


def is_live(response):
    """Whether a browser would act on the markup, or it broke the answer."""
    if (
        response.status_code >= 500
        or "Zq" in response
        or any("<zq" in v for v in response.headers.values())
    ):
        return True
    drawn = response.get("Content-Type", "").startswith(("text/html", "image/svg"))
    return drawn and "zq" in response.text and Page(response.text).live


def mark_every_text(world):
    for model in [*CAMPAIGN_MODELS, Campaign, Token]:
        marked = {}
        for field in model._meta.fields:
            most = field.max_length or 10**6
            if (
                isinstance(field, CharField | TextField)
                and most > 100
                and field.name != "request_key"
            ):
                kept = Left(F(field.name), most - len(MARKUP))
                marked[field.name] = Concat(kept, Value(MARKUP), output_field=TextField())
        model.objects.update(**marked)
    # A rule's working quotes names, and is kept as JSON.
    quoted = json.dumps(MARKUP)[1:-1].replace("\\", "\\\\")
    worded = Value('"(headline|text)": "'), Value(rf"\&{quoted}"), Value("g")
    outcomes = Func(
        Cast("outcomes", TextField()), *worded, function="regexp_replace", output_field=TextField()
    )
    Entry.objects.update(outcomes=Cast(outcomes, JSONField()))


def live_when_stored(world, routes):
    mark_every_text(world)
    answers = {route.name: route.call(route.owner(world), "get", path) for route, path in routes}
    assert html.escape("<zq>") in answers["table"].text
    return {name for name, response in answers.items() if is_live(response)}


@pytest.mark.full
def test_stored_markup_stays_text(world):
    site = [(route, route.pattern) for route in SITE_ROUTES if world.covers(None)]
    assert live_when_stored(world, reachable(world) + site) == set()


@pytest.mark.full
def test_typed_markup_comes_back_as_text_in_refusals_messages_and_filters(world, routes):
    live = set()
    for route, path in reachable(world, routes):
        person = route.owner(world)
        if not route.is_api and (names := INPUT.findall(text_of(route.call(person, "get", path)))):
            typed = dict.fromkeys({*names} - {"request_key"}, MARKUP)
            with rolled_back():
                answer = route.call(person, "post", path, typed)
                if answer.status_code == 405:
                    answer = route.call(person, "get", path, typed)
                elif answer.status_code == 302:
                    answer = person.web.get(answer.url)
            if is_live(answer):
                live.add(route.name)
    assert live == set()


@pytest.mark.parametrize("built", ["salt-road"], indirect=True, scope="package")
def test_a_planted_hole_is_found(world, monkeypatch):
    monkeypatch.setattr(Campaign, "__str__", lambda campaign: html.mark_safe(campaign.name))
    routes = [(route, path) for route, path in reachable(world) if route.name in GATHERING]
    assert "table" in live_when_stored(world, routes)
