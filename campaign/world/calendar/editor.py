"""The form that shapes the calendar. Its lists are typed one to a line, so they can be pasted."""

import re
from collections.abc import Iterator
from typing import Any

from django import forms

from campaign.core.refusals import Refusal
from campaign.core.rows.names import fold
from campaign.web.forms import EditForm, Folding, WholeNumber
from campaign.world.calendar.queries import today
from campaign.world.calendar.shapes import plain_moons
from rules.reshaping import LONGEST_NAME
from rules.years import Festival, Month, Season

_NEXT = r"\s*[,\t]\s*"
_DECIMAL = r"\d{1,9}(?:\.\d{1,9})?"
_MONTH = rf"(?P<name>.+){_NEXT}(?P<days>\d{{1,9}})(\s*\+\s*(?P<leap>\d{{1,9}}))?{_NEXT}(?P<kind>.+)"
_ERA = rf"(?P<name>.+){_NEXT}(?P<year>[-−]?\d{{1,9}})"
_MOON = rf"(?P<name>.+?){_NEXT}(?P<cycle>{_DECIMAL})({_NEXT}(?P<age>{_DECIMAL}))?"
# What is typed in place of a season, by whether the festival is in the week.
_FESTIVAL = {True: "festival", False: "festival outside the week"}
_LEAP = ("every", "except_every", "unless_every")


class Lines(forms.CharField):
    def __init__(self, rows: int, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": rows, "spellcheck": "false"})
        super().__init__(**{"max_length": 50_000, "required": False, "widget": widget, **kwargs})


class CalendarForm(Folding, EditForm):
    template_name = "gm/world/calendar/editor_fields.html"
    fields_of = {"leap": "every"}
    folded = {
        "The week": ("weekdays", "weekday"),
        "Leap years": _LEAP,
        "Moons": ("moons",),
        "Eras": ("eras",),
        "Names of the seasons": tuple(Season),
    }

    months = Lines(13, required=True, help_text="One on each line, with its days and season.")
    weekdays = forms.CharField(
        label="Days of the week",
        required=False,
        max_length=2_000,
        help_text="In order, with commas between them: Moonday, Marketday, Restday",
    )
    weekday = forms.CharField(
        label="Today is",
        required=False,
        max_length=LONGEST_NAME,
        help_text="One of those days. If you leave this empty, today is the first of them.",
    )
    every = WholeNumber(
        label="A leap year comes every",
        required=False,
        help_text="So many years, such as 4. Above, write 28+1 for the month that gains a day.",
    )
    except_every = WholeNumber(label="Except every", required=False, help_text="Such as 100.")
    unless_every = WholeNumber(label="Unless it is every", required=False, help_text="Such as 400.")
    moons = Lines(
        2,
        help_text="One on each line, with the days from one new moon to the next, and how many "
        "days ago it was last new: Old Lantern, 29.5, 3",
    )
    eras = Lines(
        2,
        help_text="One on each line, oldest first, with the year in which it begins. After "
        "“Second Age, 401”, year 412 is written “12 Second Age”.",
    )

    def build(self) -> None:
        now = today(self.campaign)
        shape = now.reckoning
        moons = (f"{m['name']}, {m['cycle']:.12g}, {m['age']:g}" for m in plain_moons(now))
        self.initial = {
            "months": "\n".join(line for month in shape.months for line in _lines_of(month)),
            "weekdays": ", ".join(shape.weekdays),
            "weekday": now.next_weekday or "",
            **{name: getattr(shape.leap, name) or None for name in _LEAP},
            "moons": "\n".join(moons),
            "eras": "\n".join(f"{each.name}, {each.first_year}" for each in shape.epochs),
            "version": len(now.calendar.reckonings),
        }
        for season in Season:
            self.fields[season] = forms.CharField(
                label=f"{season.label} is called", max_length=LONGEST_NAME, initial=season.label
            )
            self.initial[season] = now.season_name(season)

    def clean_months(self) -> list[dict[str, Any]]:
        seasons = {fold(self[season].value() or ""): season for season in Season}
        seasons |= {season.value: season for season in Season}
        months: list[dict[str, Any]] = []
        for found in self._lines("months", _MONTH, "Thaw, 30, spring"):
            kind, leap_days = fold(found["kind"]), int(found["leap"] or 0)
            part = {"name": found["name"], "days": int(found["days"]), "leap_days": leap_days}
            if kind in seasons:
                months.append({**part, "season": seasons[kind], "festivals": []})
            elif kind not in _FESTIVAL.values():
                wanted = "spring, summer, autumn, winter, your name for one, or festival"
                raise forms.ValidationError(f"“{found[0][:60]}” must end in {wanted}.")
            elif not months:
                raise forms.ValidationError("A festival follows a month, so start with a month.")
            else:
                months[-1]["festivals"].append({**part, "in_week": kind == _FESTIVAL[True]})
        return months

    def clean_weekdays(self) -> list[str]:
        return [name.strip() for name in self.cleaned_data["weekdays"].split(",") if name.strip()]

    def clean_moons(self) -> list[dict[str, Any]]:
        return [
            {"name": found["name"], "cycle": float(found["cycle"]), "age": float(found["age"] or 0)}
            for found in self._lines("moons", _MOON, "Old Lantern, 29.5, 3")
        ]

    def clean_eras(self) -> list[dict[str, Any]]:
        return [
            {"name": found["name"], "first_year": int(found["year"].replace("−", "-"))}
            for found in self._lines("eras", _ERA, "Second Age, 401")
        ]

    def _lines(self, field: str, pattern: str, example: str) -> Iterator[re.Match[str]]:
        for line in filter(None, (each.strip() for each in self.cleaned_data[field].splitlines())):
            # No line that can be right is this long, and the patterns are slow on one that is.
            if len(line) > 200 or not (found := re.fullmatch(pattern, line)):
                raise forms.ValidationError(f"Write “{line[:60]}” like this: {example}")
            yield found

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        # Somebody who renames the days has not said that today is still one of the old ones.
        left_over = typed["weekday"] not in typed["weekdays"] and "weekday" not in self.changed_data
        return {
            **{name: typed[name] for name in ("months", "weekdays", "moons", "eras", "version")},
            "weekday": "" if left_over else typed["weekday"],
            "seasons": {season.value: typed[season] for season in Season},
            "leap": {name: typed[name] or 0 for name in _LEAP},
        }

    def refuse(self, refusal: Refusal) -> None:
        if month := re.match(r"months\.(\d+)", refusal.field or ""):
            self.add_error("months", f"Month {int(month[1]) + 1}: {refusal.message}")
        else:
            super().refuse(refusal)


def _lines_of(month: Month) -> Iterator[str]:
    def line(part: Month | Festival, kind: str) -> str:
        return f"{part.name}, {part.days}{f'+{part.leap_days}' if part.leap_days else ''}, {kind}"

    yield line(month, month.season)
    for festival in month.festivals:
        yield line(festival, _FESTIVAL[festival.in_week])
