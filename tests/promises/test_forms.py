"""Every form and button is found, and does what it says when sent as it was drawn, with CSRF on.

The survey does the sending. `test_forms_in_chromium.py` then operates what it found.
"""

from tests.promises.controls.filling import suggestions, typed
from tests.promises.controls.pages import Form
from tests.promises.controls.sources import every_source
from tests.promises.controls.survey import PAGES, browser_with
from tests.promises.focus import wanted
from tests.promises.reach import writes_of
from tests.promises.world import rolled_back

# Buttons that the survey cannot come upon, by their template and some of their attributes.
ELSEWHERE = {
    # Drawn while a name is typed. Each picker is operated with them in Chromium.
    ("gm/web/lists/suggestions.html", "data-pick"),
    ("gm/web/lists/suggestions.html", "data-add"),
    # Making somebody up, and starting a recap from its draft: see tests/browser/test_game_night.py.
    ("gm/web/lists/suggestions.html", "make_up"),
    ("gm/world/scene/arrivals.html", "make_up"),
    ("gm/world/recaps/the_night.html", "data-first-draft"),
    # The question that a player's buttons ask is answered in Chromium, and the queue of what is
    # unsaved needs a broken network: see tests/browser.
    ("shared/base.html", ""),
    # Drawn only in a sheet: see tests/browser/test_reveals.py.
    ("gm/sheet.html", "data-close"),
    # Opening a page brings a player back, so only a refresh draws it: see test_hibernation.py.
    ("player/worgav/hibernation/state.html", "I am back"),
    # Drawn when a text is edited in place: see tests/browser/test_writing.py.
    ("gm/world/writing/editable.html", "data-discard"),
    # The Ctrl-K box, which a script opens and fills: see tests/browser/test_finding.py.
    ("gm/world/finding/", ""),
    # Shown only while the database is down: see tests/faults.
    ("shared/unavailable.html", ""),
}
# Routes that write, and that no form posts to.
NO_FORM = {
    "paste-picture",  # the editor's script posts a pasted file to it
    "move-pin",  # a dragged pin posts to it: see tests/browser/test_maps_and_ties.py
    "on-the-spot",  # a picker's "+ New" button, which is operated in Chromium
    "first-account",  # gone once there is an account: see tests/browser/test_first_start.py
}
# The form picks the action, so it cannot be read from the view.
CHOSEN_BY_THE_FORM = {
    "request-approve": {"request.answer", "request.downtime", "request.gift", "request.quest"},
    "change": {"standing.change"},
}
# Boxes that a form hides, and so ignores, with the choices that the survey makes.
UNSHOWN = {"deed": {"title", "message"}}


def posts(survey):
    return [use for use in survey.uses.values() if use.form and use.form.posts]


def test_every_form_that_is_drawn_can_be_used(survey):
    """If a form needs more than trial and error, give it a line in `controls/recipes.py`."""
    assert survey.uses
    refused = {name: (use.filling, why) for name, (use, why) in survey.refused.items()}
    assert refused == {}


def test_every_form_and_button_in_the_templates_is_met(survey):
    """If a button shows only in a rare state, add that state to `controls/situations.py`."""
    unmet = {
        source: text
        for source, text in every_source().items()
        if wanted(source) and survey.is_ours(source) and source not in survey.sources
        if not any(source.startswith(name) and part in text for name, part in ELSEWHERE)
    }
    assert unmet == {}


def test_every_route_that_writes_has_a_form(survey, world):
    def takes_a_post(route):
        with rolled_back():
            path = route.path(world) if route.in_campaign else route.pattern
            return not path or route.call(route.owner(world), "post", path).status_code != 405

    unused = PAGES.keys() - {use.route for use in posts(survey)} - NO_FORM
    ours = [PAGES[name] for name in unused if wanted(name) and survey.is_ours("", name)]
    unmet = [route.name for route in ours if writes_of(route.view) and takes_a_post(route)]
    assert unmet == []


def test_a_button_journals_one_entry_of_its_routes_kind(survey):
    def kinds_of(route):
        return CHOSEN_BY_THE_FORM.get(route) or writes_of(PAGES[route].view)

    wrong = {
        use.name: use.kinds
        for use in posts(survey)
        if len(use.kinds) > 1 or not kinds_of(use.route) >= set(use.kinds)
    }
    assert wrong == {}


def test_what_is_typed_is_stored(survey):
    lost = [
        f"{use.name}: {name}"
        for use in posts(survey)
        for name, words in typed(use.filling).items()
        if use.kinds and words not in use.stored and name not in UNSHOWN.get(use.route, ())
    ]
    assert lost == []


def test_every_picker_offers_to_create_a_new_name(survey, world):
    pickers = {
        field.attributes["hx-get"]: (use, field)
        for use in posts(survey)
        for field in use.form.visible()
        if field.kind == "picker" and use.visit.side == "GM"
    }
    silent = [
        f"{use.name}: {field.name}"
        for use, field in pickers.values()
        if "+ New" not in suggestions(world.gm.web, field, "Nobody+yet")
    ]
    assert silent == []


def test_a_gms_preview_goes_with_the_form(survey):
    """Or a Record that follows a co-GM's act could save an outcome that nobody saw."""
    silent = []
    for use in posts(survey):
        if use.form.has_preview and use.visit.side == "GM" and use.kinds:
            with rolled_back():
                for step in use.visit.steps:
                    step()
                preview = use.send(browser_with(use.visit.cookies), {"X-Preview": "1"})
            shows_outcomes = "gm/outcomes.html" in {each.name for each in preview.templates}
            if shows_outcomes and 'name="previewed"' not in preview.text:
                silent.append(use.name)
    assert silent == []


def test_a_form_is_read_as_a_browser_sends_it():
    form = Form(
        """<form method="post" action="?next=1"><input type="hidden" name="key" value="a&amp;b">
        <input name="off" value="1" disabled><input type="checkbox" name="ticks" value="1" checked>
        <input type="checkbox" name="ticks" value="2"><input type="radio" name="none" value="1">
        <select name="first"><option value="x"><option value="y"></select>
        <select name="chosen"><option value="x"><option value="y" selected></select>
        <template><input type="hidden" name="blank"></template><textarea name="text">\nA</textarea>
        <button data-source="one" name="go" value="1"></button>
        <button data-source="two" name="stop"></button></form>""",
        "/page/",
    )
    assert form.action == "/page/?next=1"
    sent = {name: "".join(values) for name, values in form.data("one", {}).items() if values}
    assert sent == {"key": "a&b", "ticks": "1", "first": "x", "chosen": "y", "text": "A", "go": "1"}
