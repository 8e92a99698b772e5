"""Adds a wiki to the Salt Road: linked pages with pictures, of which each character knows half."""

import hashlib
from copy import copy
from io import BytesIO
from itertools import accumulate, product

from PIL.PngImagePlugin import PngInfo

from campaign.core.rows.wikilinks import address
from campaign.core.subjects.models import DESCRIPTION, GM_NOTES, PROFILE, Text, TextKind
from campaign.world.knowledge.models import Acquaintance, Reveal
from campaign.world.links.models import WikiTarget
from campaign.world.pages.models import Page
from campaign.world.pictures.decoding import blob_from
from campaign.world.pictures.models import Blob, Picture
from tests.benchmarks.copying import SYLLABLES, Copier, store_all
from tests.campaign.world.pictures.files import encoded

LINKS, WORDS_BETWEEN_LINKS = 4, 36
VOCABULARY = 20_000
# One page in so many is much linked, and gets this share of all links.
HUBS, TO_HUBS = 100, 0.25
TAGS = [f"tag-{n}" for n in range(30)]
DATE = "1 Thaw 412"


class WikiGrowth(Copier):
    def __init__(self, world, seed):
        super().__init__(world, seed)
        self.pages, self.hubs = [], []
        spelt = ["".join(each) + "a" for each in product(SYLLABLES, repeat=3)]
        # The commonest first, by Zipf's law.
        self.words = self.random.sample(spelt, VOCABULARY)
        self.weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def add(self, size):
        """The new pages link to each other, so an earlier one is the same at every size."""
        pages = [self.new(Page, name=self.name()) for _ in range(size.pages - len(self.pages))]
        hubs, secrets = pages[::HUBS], self.secrets(pages[1::5])
        for page in set(pages[::2]) - set(hubs):
            page.parent_id = hubs[page.serial % len(hubs)].id
        store_all(pages)
        self.descriptions(pages, hubs)
        store_all(self.part_of(page, GM_NOTES, text=self.prose(60)) for page in pages[::5])
        store_all(self.profile(page, disguised=n % 10 == 9) for n, page in enumerate(pages[1::2]))
        self.pictures(self.random.sample(pages, len(pages) * 2 // 5))
        for character in self.party:
            self.tell(character, pages, secrets)
        self.pages += pages
        self.hubs += hubs

    def prose(self, length):
        words = self.random.choices(self.words, cum_weights=self.weights, k=length)
        return f"{' '.join(words).capitalize()}."

    def descriptions(self, pages, hubs):
        texts, links = [], []
        for page in pages:
            targets = {}
            while len(targets) < LINKS:
                target = self.random.choice(hubs if self.random.random() < TO_HUBS else pages)
                targets[target.name] = target.id
            told = (f"{self.prose(WORDS_BETWEEN_LINKS)} See [[{name}]]." for name in targets)
            texts.append(text := self.part_of(page, DESCRIPTION, text="\n\n".join(told)))
            held = {"source": text.key, "source_model": "campaign.text", "subject_id": page.id}
            links += [
                self.new(WikiTarget, **held, typed=address(name), target_id=target)
                for name, target in targets.items()
            ]
        store_all(texts)
        store_all(links)

    def secrets(self, pages):
        made = [
            self.new(Text, subject_id=page.id, kind=TextKind.SECRET, text=self.prose(25))
            for page in pages
        ]
        store_all(made)
        return made

    def profile(self, page, disguised):
        known_as = self.name() if disguised else ""
        return self.part_of(page, PROFILE, tags=self.random.sample(TAGS, 2), known_as=known_as)

    def pictures(self, pages):
        """Each has a file of its own, which differs from the others only in a comment."""
        first, blobs, pictures = blob_from(BytesIO(encoded())), [], []
        size = {"width": first.width, "height": first.height}
        for page in pages:
            blob, comment = copy(first), PngInfo()
            comment.add_text("Title", page.name)
            blob.full = encoded(pnginfo=comment)
            blob.hash = hashlib.sha256(blob.full).hexdigest()
            blob.id, blob.campaign = self.campaign.id + blob.hash, self.campaign
            blobs.append(blob)
            pictures.append(
                self.new(Picture, subject_id=page.id, blob=blob.hash, main=True, **size)
            )
        Blob.objects.bulk_create(blobs, 1_000)
        store_all(pictures)

    def tell(self, character, pages, secrets):
        """Half of the pages, and the secrets that are on those."""
        known, whose = self.random.sample(pages, len(pages) // 2), {"character_id": character.id}
        store_all(
            self.new(Acquaintance, **whose, subject_id=page.id, revealed=True, date=DATE)
            for page in known
        )
        ids = {page.id for page in known}
        told = (secret for secret in secrets if secret.subject_id in ids)
        store_all(self.new(Reveal, **whose, thing=secret.key, date=DATE) for secret in told)
