"""What a person might put in a form, and what they try next when it is refused."""

import re
from html import unescape
from random import Random

from tests.promises.controls.recipes import RECIPES

TEXTS = ("text", "textarea", "search")
# Typed into boxes, and then looked for in what was stored. No sample has this word.
WORD = "Quillon"
SUGGESTED = re.compile(r'data-pick="([^"]*)"')


def suggestions(client, picker, text):
    url = picker.attributes["hx-get"]
    return client.get(f"{url}{'&' if '?' in url else '?'}q={text}").text


def typed(filling):
    """The words that were made up for it, under the names of their boxes."""
    return {name: each[0] for name, each in filling.items() if each and each[0][:-2] == WORD}


class Filler:
    """Starts by typing in every box and picking a name in every picker."""

    def __init__(self, world, client, names):
        self.world, self.client, self.names = world, client, names

    def choices(self, field, number=0):
        """What to try in a field, in order. Each is a list of values."""
        if field.kind == "picker":
            named = [[name] for name in self._names(field)]
            return [field.values, *named] if any(field.values) else [*named[:1], [""], *named[1:]]
        if field.kind == "file":
            return [[]]
        left_alone = [field.values] if any(field.values) or not field.is_required else []
        if field.options:
            empty = [[]] if field.kind == "checkbox" else []
            others = [*([each] for each in field.options), *empty]
            return [*left_alone, *(each for each in others if each != field.values)]
        numbers = [*left_alone, ["2"], ["1"], ["10"]]
        if field.kind not in TEXTS or _takes_numbers(field):
            return numbers
        return [[f"{WORD} {chr(ord('a') + number % 26)}"], *numbers, ["1d6"]]

    def _names(self, picker):
        url = picker.attributes["hx-get"]
        if not self.names.get(url):
            found = (SUGGESTED.findall(suggestions(self.client, picker, text)) for text in "aeoi")
            self.names[url] = [unescape(name) for name in next(filter(None, found), [])]
        return self.names[url]

    def fillings(self, form, route, tries=14):
        """Send it each filling's errors, and it yields the next."""
        recipe = RECIPES.get(route, {})
        recipe = recipe(self.world) if callable(recipe) else recipe
        fields = {each.name: each for each in form.visible()}
        fixed = {name: _as_list(value) for name, value in recipe.items() if name in fields}
        choices = {
            name: self.choices(each, number)
            for number, (name, each) in enumerate(fields.items())
            if name not in fixed
        }
        at, random = dict.fromkeys(choices, 0), Random(route)
        for _ in range(tries):
            chosen = {name: each[at[name] % len(each)] for name, each in choices.items()} | fixed
            errors = yield {n: v for n, v in chosen.items() if v != fields[n].values}
            if not choices:
                return
            blamed = [name for name in choices if any(_is_of(e, fields[name]) for e in errors)]
            for name in blamed or [random.choice(list(choices))]:
                at[name] += 1


def _takes_numbers(field):
    return "number" in field.attributes.get("class", "") or "inputmode" in field.attributes


def _is_of(error_id, field):
    return error_id in (field.attributes.get("id"), f"id_{field.name}")


def _as_list(value):
    return value if isinstance(value, list) else [value]
