"""A page's form, as a browser would send it."""

from collections import defaultdict
from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.open = [], None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "form":
            self.forms.append(defaultdict(list))
        elif tag in ("select", "textarea") and name:
            self.open = tag, name
            self.forms[-1][name] = [""] if tag == "textarea" else []
        elif tag == "option" and self.open:
            if "selected" in attrs or not self.forms[-1][self.open[1]]:
                self.forms[-1][self.open[1]] = [attrs["value"]]
        elif tag == "input" and name and ("checked" in attrs or kind not in ("checkbox", "radio")):
            self.forms[-1][name].append(attrs.get("value", "on" if kind == "checkbox" else ""))

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.forms[-1][self.open[1]] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


def form_with(page, field):
    """What the page's form that has this field would send untouched, or None if it has none."""
    parser = _Forms()
    parser.feed(page.text)
    return next((dict(form) for form in parser.forms if field in form), None)
