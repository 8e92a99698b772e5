"""Every button in `templates/`, and a mark that tells from a page which one it drew."""

import re
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from django.template.autoreload import reset_loaders
from django.template.loaders.filesystem import Loader

from campaign.web.tags import register

TEMPLATES = Path(__file__).parents[3] / "templates"
CONTROL = re.compile(r"<form\b|<button\b|\{% tap .*?%\}")
MARK = re.compile(r'(?:data-source=|marked:)"([^"]+)"')


def _marked(name, text):
    """A source is such as `gm/action.html:9`, with `+` added for each earlier one on its line."""
    earlier = {}

    def mark(found):
        line = text.count("\n", 0, found.start()) + 1
        source = f"{name}:{line}" + "+" * next(earlier.setdefault(line, count()))
        if found[0].startswith("<"):
            return f'{found[0]} data-source="{source}"'
        return f'{{% filter marked:"{source}" %}}{found[0]}{{% endfilter %}}'

    return CONTROL.sub(mark, text)


def every_source():
    """Each source, with the text that starts there."""
    found = {}
    for path in sorted(TEMPLATES.rglob("*.html")):
        text = _marked(path.relative_to(TEMPLATES), path.read_text())
        found |= {
            mark[1]: re.split(">|{% endfilter", text[mark.end() :])[0]
            for mark in MARK.finditer(text)
        }
    return found


@contextmanager
def marking():
    """Meanwhile, each form and button that is drawn has a `data-source`."""
    read = Loader.get_contents

    def get_contents(loader, origin):
        text = read(loader, origin)
        ours = Path(origin.name).is_relative_to(TEMPLATES)
        return _marked(origin.template_name, text) if ours else text

    def marked(html, source):
        return html.replace("<button", f'<button data-source="{source}"')

    with (
        patch.object(Loader, "get_contents", get_contents),
        patch.dict(register.filters, marked=marked),
    ):
        reset_loaders()
        try:
            yield
        finally:
            reset_loaders()
