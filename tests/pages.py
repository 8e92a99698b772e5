"""A page's form, as a browser would send it."""

from tests.promises.controls.pages import Page


def form_with(page, field):
    """What the page's form that has this field would send untouched, or None if it has none."""
    for form in Page("", page.text).forms:
        sent = {name: each.values for name, each in form.fields.items() if each.values}
        if field in sent:
            return sent
    return None
