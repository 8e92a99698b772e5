"""Whatever is sent to whatever field, the answer is never a server error."""

import re
import signal
from collections import defaultdict
from contextlib import contextmanager
from reprlib import repr as briefly

import pytest
from django.db import connection

from campaign.api.endpoints import CampaignEndpoint, Endpoint
from campaign.core.characters.models import Character
from campaign.core.journal.actions import ACTIONS, BEFORE_ACTION
from tests.chance import seeded_dice
from tests.promises.focus import wanted
from tests.promises.moves import moves
from tests.promises.routes import reachable
from tests.promises.spoiling import Spoiler, drafts, more_moves
from tests.promises.world import rolled_back

TEXTS = ["", "many", "a\0b", "9" * 31, "-1", "z" * 12, "x" * 30_000]
VALUES = [*TEXTS, None, True, -1, 10**18, 1.5, [], ["a\0b"], [{}], {"a": 1}]
INPUT = re.compile(r'<(?:input|select|textarea)[^>]* name="([^"]+)"')
WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)")
# The actions are dealt into so many tests, which can run side by side.
SHARES = 4
# Seconds of processor time. An honest call takes about a hundredth of one.
PATIENCE = 3
# Actions that no call under a campaign makes, and so have no fields there to spoil.
NOT_CALLED = {
    "review.prepare": "Only the worker makes it.",
    "invite.accept": "Its call takes a code and no body. The invites' own tests spoil the code.",
    "picture.add": "Its call takes a file. The pictures' own tests spoil the file and each field.",
    "describing.portrait": "Its call takes only a file, which is decoded as any picture is.",
    "campaign.restore": "Its call takes a file. The exports' own tests spoil every part of one.",
}


class Trial:
    """Sends calls, each rolled back, and notes what went wrong."""

    def __init__(self, world, monkeypatch, thorough=False):
        self.thorough = thorough
        self.world, self.entered, self.faults, self.tried = world, [], defaultdict(list), set()
        self.readers = defaultdict(list)
        for route, path in reachable(world) if thorough else ():
            view = getattr(route.view, "cls", route.view)
            self.readers[view.__module__.rpartition(".")[0]].append((route, path))
        note = [lambda work: self.entered.append(work.entry.kind), *BEFORE_ACTION]
        monkeypatch.setattr(BEFORE_ACTION, "_added", note)

    def spoil(self, chosen_moves):
        """Whether these moves of one action gave a valid call, which was then spoiled."""
        found = False
        # A field is best spoiled in a call that uses it, so the others wait for the second round.
        for used_only in (True, False):
            for chosen in chosen_moves if used_only else chosen_moves[:1]:
                with rolled_back(), seeded_dice():
                    chosen.given(self.world)
                    if call := self.valid_call(chosen):
                        found = True
                        self.spoil_call(call, used_only)
        return found

    def valid_call(self, chosen):
        for call in drafts(self.world, chosen):
            if self.send(call, "as it is") < 300 and chosen.action.kind in self.entered:
                return call
        return None

    def spoil_call(self, call, used_only):
        before, turned_away = self.world.snapshot(), False
        for place, used, spoiled in Spoiler(self.world, self.thorough).spoiled(call):
            field = call.route.name, call.method, place
            if field not in self.tried and (used or not used_only):
                self.tried.add(field)
                for each in spoiled:
                    # What the serializer refuses goes no further, so one is enough to send.
                    if (parses := each.parses()) or not turned_away:
                        turned_away |= not parses
                        self.send(each, place, before)

    def send(self, call, place, before=None):
        """The answer's status. `before` is every row as it was, which a refusal must leave."""
        self.entered.clear()
        writes, fault, status = [], None, 500

        def note(execute, sql, *more):
            writes.append(WRITE.match(sql) and "campaign_seat" not in sql)
            return execute(sql, *more)

        with rolled_back(), connection.execute_wrapper(note):
            try:
                with time_limit():
                    status = call.send(self.world).status_code
                if status >= 500:
                    fault = f"answered {status}"
                elif status < 300:
                    connection.check_constraints()
                    if call.extreme:
                        self.read_back(call)
                elif before and any(writes) and _changed(before, self.world.snapshot(), call):
                    fault = "was refused, but changed a row"
            except Exception as error:
                fault = repr(error)[:200]
        if fault:
            sent = call.archived or {**call.keys, **call.body}.get(place.strip("<>").split(".")[0])
            self.faults[f"{call.route.name} {place}"].append(f"{briefly(sent)}: {fault}")
        return status

    def read_back(self, call):
        """An extreme number that was taken must not break the pages and calls that show it."""
        feature = call.route.view.cls.__module__.rpartition(".")[0]
        for route, path in self.readers[feature] + self.readers["campaign.world.history"]:
            assert route.call(route.owner(self.world), "get", path).status_code < 500


def _changed(before, after, call):
    changed = {row for row, _ in before.items() ^ after.items()}
    return any(not (call.archived and row.endswith(call.archived.key)) for row in changed)


@contextmanager
def time_limit():
    """A loop over a huge number must fail the test, and not hang it."""

    def give_up(*_):
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def subjects(world):
    """The moves of each action. Each list, and each set of house rules, counts as its own."""
    found = defaultdict(list)
    more = [each for each in more_moves() if world.covers(each.game) and wanted(each.name)]
    for each in [*moves(world), *more]:
        if each.action.kind not in NOT_CALLED:
            found[each.action.kind, each.draw.__name__.partition(" ")[2]].append(each)
    return list(found.items())


def test_every_action_has_a_move_to_spoil():
    assert NOT_CALLED.keys() <= ACTIONS.keys()
    made = {each.action.kind for each in [*moves(), *more_moves()]}
    assert ACTIONS.keys() - made <= NOT_CALLED.keys()


@pytest.mark.full
@pytest.mark.parametrize("share", range(SHARES))
def test_a_valid_call_with_one_field_spoiled_is_no_server_error(
    world, share, monkeypatch, pytestconfig
):
    trial = Trial(world, monkeypatch, thorough=pytestconfig.getoption("examples") > 2)
    mine = subjects(world)[share::SHARES]
    never_entered = [subject for subject, chosen in mine if not trial.spoil(chosen)]
    assert not trial.faults, "\n".join(
        f"{place} = {fault}" for place, fault in trial.faults.items()
    )
    assert never_entered == []
    assert trial.tried or not wanted("")


@pytest.mark.full
def test_planted_faults_are_found(world, monkeypatch):
    def overflow(work):
        if work.entry.inputs.get("days") == -1:
            raise OverflowError

    def dispatch(self, request, **url):
        Character.objects.filter(campaign=world.campaign).update(race="Changed")
        return Endpoint.dispatch(self, request, **url)

    trial = Trial(world, monkeypatch)
    monkeypatch.setattr(BEFORE_ACTION, "_added", [*BEFORE_ACTION, overflow])
    monkeypatch.setattr(CampaignEndpoint, "dispatch", dispatch, raising=False)
    assert trial.spoil([each for each in moves() if each.action.kind == "calendar.advance"][:1])
    found = " ".join(trial.faults["api:advance days"])
    assert "OverflowError" in found
    assert "was refused, but changed a row" in found


@pytest.mark.full
def test_no_value_in_a_body_or_a_query_is_a_server_error(world, routes):
    for route, path in reachable(world, routes):
        if call := getattr(route.view, "cls", None):
            methods = [m for m in ("post", "patch") if hasattr(call, m)]
            for value in VALUES:
                for method in methods:
                    with rolled_back():
                        body = dict.fromkeys(call.body().fields, value)
                        assert route.call(world.gm, method, path, body).status_code < 500
            for name in call.query().fields if hasattr(call, "get") else []:
                for text in TEXTS[1:5]:
                    url = f"{path}{'&' if '?' in path else '?'}{name}={text.replace(chr(0), '%00')}"
                    assert world.gm.api.client.get(url).status_code < 500


@pytest.mark.full
def test_an_unknown_field_is_refused_by_name(world):
    for route, path in reachable(world):
        for method in ("post", "patch"):
            if hasattr(getattr(route.view, "cls", None), method):
                response = route.call(world.gm, method, path, {"colour": "red"})
                assert response.status_code == 400, route.name
                assert "colour" in response.json()["detail"], route.name


@pytest.mark.full
def test_no_text_in_a_form_or_a_filter_is_a_server_error(world, routes):
    for route, path in reachable(world, routes):
        if not route.is_api:
            person = route.owner(world)
            page = route.call(person, "get", path)
            names = {*INPUT.findall(page.content.decode(errors="replace")), "page"} - {
                "request_key"
            }
            for text in TEXTS:
                typed = dict.fromkeys(names, text)
                with rolled_back():
                    assert route.call(person, "post", path, typed).status_code < 500
            for text in TEXTS[2:4] if page.status_code == 200 else []:
                assert route.call(person, "get", path, dict.fromkeys(names, text)).status_code < 500
