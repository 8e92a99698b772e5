"""Every edit form can tell which of its fields were changed, and by whom."""

import json

import pytest
from django.http import QueryDict

from campaign.web.clashes import Versions
from campaign.web.forms import EditForm
from tests.pages import form_with
from tests.promises.focus import wanted
from tests.promises.routes import CAMPAIGN_ROUTES, reachable
from tests.promises.world import rolled_back

pytestmark = pytest.mark.full


def edit_pages(world):
    for route, path in reachable(world, [r for r in CAMPAIGN_ROUTES if not r.is_api]):
        page = route.call(route.owner(world), "get", path)
        form = page.context.get("form") if page.context else None
        if isinstance(form, EditForm) and "version" in form.initial:
            yield route, path, form, form_with(page, "opened")


def test_an_untouched_form_counts_as_unchanged_and_agrees_with_what_is_saved(world):
    found = list(edit_pages(world))
    assert found or not wanted("")
    for route, path, form, sent in found:
        assert sent, route.name
        opened = json.loads(sent["opened"][0])
        form.data = QueryDict(mutable=True)
        for name, values in sent.items():
            form.data.setlist(name, values)
        assert {f.name: Versions(f).typed for f in form.visible_fields()} == opened, route.name

        # As if the form had been opened on other values, and so both people had changed them all.
        sent["opened"] = json.dumps(dict.fromkeys(opened, "earlier"))
        with rolled_back():
            agreed = route.call(route.owner(world), "post", path, sent)
        assert 'class="clash"' not in agreed.text, route.name
