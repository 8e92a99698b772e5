from typing import Any

from django import forms

from campaign.core.house_rules.rule_sets import Choice, RuleSet, Switch
from campaign.web.forms import EditForm, WholeNumber


class HouseRulesForm(EditForm):
    def __init__(self, data: Any, *, rule_set: RuleSet[Any], **kwargs: Any) -> None:
        self.rule_set = rule_set
        super().__init__(data, **kwargs)

    def build(self) -> None:
        for name, default in self.rule_set.as_numbers().items():
            number = self.rule_set.numbers[name]
            hint = f"Default: {number.shown(default)}. {number.why}"
            told: Any = {"label": number.label, "help_text": hint}
            if isinstance(number, Choice):
                options = [(option, number.shown(option)) for option in number.options]
                self.fields[name] = forms.ChoiceField(choices=options, **told)
            elif isinstance(number, Switch):
                answers = [(answer, number.shown(answer)) for answer in (1, 0)]
                self.fields[name] = forms.TypedChoiceField(choices=answers, coerce=int, **told)
            elif self.rule_set.is_whole(name):
                self.fields[name] = WholeNumber(signed=True, **told)
            else:
                self.fields[name] = forms.DecimalField(max_digits=12, decimal_places=2, **told)
        row = self.rule_set.row(self.campaign)
        self.initial = {**self.rule_set.as_numbers(row), "version": row.version if row else 0}

    def arguments(self) -> dict[str, Any]:
        values = {name: self.cleaned_data[name] for name in self.rule_set.numbers}
        return {"values": values, "version": self.cleaned_data["version"]}
