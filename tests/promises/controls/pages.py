"""A page's forms, buttons and links, read as a browser reads them."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.urls import resolve

FORM = re.compile(r"<form\b.*?</form>", re.DOTALL)
BLANK = re.compile(r"<template\b.*?</template>", re.DOTALL)
BUTTON = re.compile(r'<button data-source="([^"]+)"([^>]*)>')
LINK = re.compile(r'<a\b[^>]*? href="([/?][^"#]*)[^"]*"(?! download)')
ERROR = re.compile(r'<ul class="errorlist[^"]*"(?: id="([^"]*)_error")?><li>(.*?)</li>')
ALERT = re.compile(r'(?:role="alert"[^>]*|class="toast error">\s*<span)>([^<]+)<')
CONFIRMATION = re.compile(r'class="confirm[^>]*><input type="checkbox"[^>]*? name="(\w+)"')


def route_of(url):
    return resolve(urlsplit(url).path).url_name


@dataclass
class Field:
    """All of a form's controls that have one name. `values` is what they send if left alone."""

    name: str
    kind: str = "hidden"
    values: list = field(default_factory=list)
    options: list = field(default_factory=list)
    attributes: dict = field(default_factory=dict)

    @property
    def is_required(self):
        return "required" in self.attributes


class Form(HTMLParser):
    def __init__(self, html, page_url):
        super().__init__()
        self.fields, self.buttons, self.has_preview = {}, {}, False
        self._open, self._in_template = None, False
        self.feed(html)
        target = self.attributes.get("action") or self.attributes.get("hx-post")
        self.posts = self.attributes.get("method") == "post" or "hx-post" in self.attributes
        self.action = urljoin(page_url, target or "")

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        self.has_preview |= "preview" in attributes.get("class", "").split()
        self._in_template |= tag == "template"
        if self._in_template or "disabled" in attributes:
            return
        if tag == "form":
            self.attributes = attributes
        elif tag == "button" and attributes.get("type") != "button":
            self.buttons.setdefault(attributes.get("data-source"), attributes)
        elif tag == "option" and self._open:
            self._open.options.append(attributes["value"])
            if "selected" in attributes or not self._open.values:
                self._open.values = [attributes["value"]]
        elif tag in ("input", "select", "textarea") and "name" in attributes:
            self._add(tag, attributes)

    def _add(self, tag, attributes):
        kind = attributes.get("type", "text") if tag == "input" else tag
        each = self.fields.setdefault(attributes["name"], Field(attributes["name"]))
        if kind != "hidden":
            each.kind = "picker" if "hx-get" in attributes else kind
            each.attributes = each.attributes or attributes
        if kind in ("checkbox", "radio"):
            each.options.append(attributes.get("value", "on"))
            each.values += each.options[-1:] if "checked" in attributes else []
        elif tag != "input":
            self._open = each
            each.values += [""] if tag == "textarea" else []
        elif kind != "file":
            each.values.append(attributes.get("value", ""))

    def handle_data(self, data):
        if self._open and self._open.kind == "textarea":
            self._open.values[-1] += data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._in_template &= tag != "template"
        if tag in ("select", "textarea"):
            self._open = None

    def visible(self):
        return [each for each in self.fields.values() if each.kind != "hidden"]

    def data(self, source, filling):
        """What pressing that button sends. A filling can only change what the form shows."""
        assert filling.keys() <= {each.name for each in self.visible()}, (self.action, filling)
        data = {name: each.values for name, each in self.fields.items()} | filling
        if name := self.buttons.get(source, {}).get("name"):
            data[name] = [self.buttons[source].get("value", "")]
        return data


class Page:
    def __init__(self, url, html):
        self.url, self.html = url, html

    @cached_property
    def forms(self):
        return [Form(html, self.url) for html in FORM.findall(self.html)]

    @cached_property
    def links(self):
        return list(dict.fromkeys(urljoin(self.url, unescape(h)) for h in LINK.findall(self.html)))

    def script_buttons(self):
        """The source of each button that submits nothing, but for those kept for a failed save."""
        html = BLANK.sub("", self.html)
        inside = [found for form in FORM.findall(html) for found in BUTTON.findall(form)]
        buttons = BUTTON.findall(FORM.sub("", html))
        buttons += [found for found in inside if 'type="button"' in found[1]]
        return [source for source, _ in buttons if not source.startswith("shared/base.html")]

    def errors(self):
        """Each refusal, under the id of its field if it has one."""
        general = [("", text) for text in ALERT.findall(self.html) if text.strip()]
        return {name: unescape(text) for name, text in general + ERROR.findall(self.html)}

    def confirmations(self):
        return CONFIRMATION.findall(self.html)

    def words(self):
        """What the page says, apart from its forms."""
        main = self.html.partition('<main id="main"')[2].partition("</main>")[0]
        return re.sub(r"<[^>]*>", " ", FORM.sub("", main)).split()
