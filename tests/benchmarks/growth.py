"""Grows the Salt Road to ten years' size, by seeded copies of what it already holds."""

from campaign.core.journal.models import Entry
from campaign.core.players.models import Notice
from campaign.core.rows.storing import store
from campaign.core.subjects.models import DESCRIPTION, GM_NOTES, PROFILE, Text
from campaign.world.cast.models import Bond, CastMember, Kind, Tie
from campaign.world.knowledge.kinds import without_links
from campaign.world.places.models import Location
from campaign.world.plans.models import Plan, PlannedRole, PlannedScene, ReadyThing
from campaign.world.story.models import StoryAct
from campaign.world.story.queries import current_act
from rules.standing.tiers import TIERS
from standing.awards.services import change_standing
from standing.deeds.models import Deed
from standing.records.models import Record
from standing.reputation.models import Event, Reputation
from standing.tracking.models import Knowledge, Tracking
from tests.benchmarks.copying import Copier, store_all
from tests.benchmarks.growth_clocks import add_clocks_and_dice
from tests.benchmarks.growth_fight import start_a_fight
from tests.benchmarks.sizes import LARGE

ENTRIES_IN_AN_ACT, ENTRIES_IN_A_SESSION = 2_500, 250
SCENES_TONIGHT = 12
# How often each tier is held, from Disliked up.
TIER_WEIGHTS = [4, 15, 55, 18, 5, 1, 1, 1]


class Growth(Copier):
    def grow(self, size=LARGE):
        super().grow(size)
        start_a_fight(self.world)
        self.campaign.refresh_from_db()
        return self

    def add(self, size):
        newcomers = self.cast(size.cast)
        self.ties(newcomers)
        holders = [row for row in newcomers if not row.affiliation_id]
        self.records(holders)
        self.reputations(holders)
        self.deeds(size.deeds)
        self.plans(size.entries // ENTRIES_IN_A_SESSION)
        add_clocks_and_dice(self, size, newcomers)
        self.journal(size.entries)

    def cast(self, wanted):
        """A tenth are Affiliations, and half of the others are members."""
        pick, count = self.random.choice, self.lacking(CastMember, wanted)
        places = self.samples(Location)
        places += [self.like(pick(places), name=self.name()) for _ in range(count // 20)]
        store(Location, places)
        sample = self.samples(CastMember, secret_membership=False, archived=False)
        kinds = {kind: [row for row in sample if row.kind == kind] for kind in Kind}

        def new(kind, **fields):
            fields |= {"name": self.name(), "location_id": pick(places).id}
            return self.like(pick(kinds[kind]), **fields)

        def joined():
            # The giant is one of the sample's, since those are the rows that get opened.
            if self.random.random() < self.shape.giant:
                return guilds[0].id
            return pick([None, pick(guilds).id])

        new_guilds = [new(Kind.AFFILIATION) for _ in range(count // 10)]
        guilds = kinds[Kind.AFFILIATION] + new_guilds
        people = [new(Kind.INDIVIDUAL, affiliation_id=joined()) for _ in range(count - count // 10)]
        store(CastMember, new_guilds + people)
        self.pages(new_guilds + people + (sample if self.shape.notes else []))
        return new_guilds + people

    def pages(self, cast):
        """Each has a description and GM notes from the sample, and one in four has a tag."""
        told = [without_links(text.text) for text in self.samples(Text)]
        texts = []
        for row in cast:
            notes = self.notes()
            for part in (DESCRIPTION, GM_NOTES):
                text = notes.get(part.name) or self.random.choice(told)
                texts.append(self.part_of(row, part, text=text))
        store_all(texts)
        copies = [row for row in cast if row.serial > self.sample_ends]
        store_all(self.part_of(row, PROFILE, tags=["river"]) for row in copies[::4])

    def ties(self, newcomers):
        """The sample's own cast get theirs once."""
        tie, bonds = self.samples(Tie)[0], list(Bond)
        first = not self.rows(Tie, serial__gt=self.sample_ends).exists()
        owners = newcomers + (self.samples(CastMember, archived=False) if first else [])
        ties = [
            self.like(tie, owner_id=owner.id, other_id=other.id, bond=self.random.choice(bonds))
            for owner in owners
            for other in self.random.sample(newcomers, min(self.shape.ties, len(newcomers)))
            if other is not owner
        ]
        store(Tie, ties)

    def records(self, holders):
        """Each character has dealt with half of the holders, and tracks a tenth."""
        record, tracking = self.samples(Record)[0], self.samples(Tracking)[0]
        records, tracked = [], []
        for character in self.party:
            known = self.random.sample(holders, len(holders) // 2)
            pairs = [{"character_id": character.id, "target_id": target.id} for target in known]
            for pair in pairs:
                (tier,) = self.random.choices(TIERS[1:], TIER_WEIGHTS)
                score = self.random.randrange(1, 6_000)
                records.append(self.like(record, tier=tier.value, score=score, **pair))
            for pair in pairs[: len(holders) // 10]:
                level = self.random.choice([Knowledge.TIER, Knowledge.SCORE])
                tracked.append(self.like(tracking, level=level, **pair))
        store(Record, records)
        store(Tracking, tracked)

    def reputations(self, holders):
        """Each character has an entry with one holder in forty, and ten events for each."""
        pick, entries = self.random.choice, self.samples(Reputation)
        made = [
            self.like(pick(entries), character_id=character.id, target_id=target.id)
            for character in self.party
            for target in self.random.sample(holders, len(holders) // 40)
        ]
        store(Reputation, made)
        self.events(made * 10, saved=False)

    def events(self, entries, *, saved):
        events = [event for event in self.samples(Event) if event.cause in ("helped", "harmed")]
        pairing = ("character_id", "target_id", "target_name")
        made = [
            self.like(
                self.random.choice(events), saved=saved, **{k: getattr(entry, k) for k in pairing}
            )
            for entry in entries
        ]
        store(Event, made)

    def deeds(self, wanted):
        pick, places, deeds = self.random.choice, list(self.rows(Location)), self.samples(Deed)
        made = [
            self.like(pick(deeds), character_id=pick(self.party).id, location_id=pick(places).id)
            for _ in range(self.lacking(Deed, wanted))
        ]
        store(Deed, made)

    def plans(self, wanted):
        """Played plans of four scenes each. Tonight's is filled up too."""
        tonight, scenes = self.samples(Plan)[0], self.samples(PlannedScene)
        past = [
            self.like(tonight, game_session_id=None, over=True)
            for _ in range(self.lacking(Plan, wanted))
        ]
        lacking = SCENES_TONIGHT - tonight.scenes.count()
        made = [self.like(each, plan_id=plan.id, played=1) for plan in past for each in scenes]
        made += [
            self.like(self.random.choice(scenes), position=len(scenes) + 1 + n, played=0)
            for n in range(lacking)
        ]
        roles = {role.member_id: role for role in self.samples(PlannedRole)}.values()
        ready = self.samples(ReadyThing)
        store(Plan, past)
        store(PlannedScene, made)
        store_all(self.like(role, scene_id=scene.id) for scene in made for role in roles)
        store_all(
            self.like(thing, plan_id=scene.plan_id, scene_id=scene.id)
            for scene in made
            for thing in ready
        )

    def journal(self, wanted):
        """Changes of Standing, act by act. One in five tells a player, and a new act then opens."""
        act, notices = self.samples(StoryAct)[0], self.samples(Notice)
        number, first = current_act(self.campaign).number, self.campaign.serial + 1
        changes = self.entries_that_wrote(Record, kind=change_standing.kind)
        lacking, acts = self.lacking(Entry, wanted), []
        for done in range(0, lacking, ENTRIES_IN_AN_ACT):
            count = min(ENTRIES_IN_AN_ACT, lacking - done)
            self.multiply(changes, count, act_number=str(number), game_session="NULL")
            self.multiply(notices, count // 5, character_id=self.anyone_in_sql())
            number += 1
            acts.append(self.like(act, number=number))
        store(StoryAct, acts)
        self.touch(first, Record)
