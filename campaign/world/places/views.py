from campaign.web.plugs import LINKS, SHORTCUTS, Chapter, Link, Shortcut
from campaign.world.places.lists import CULTURES, LOCATIONS

LINKS.add(Link(Chapter.WORLD, LOCATIONS.plural, LOCATIONS.slug, order=12, words="places"))
SHORTCUTS.add(Shortcut("New location", "locations-add", "add create place"))
LINKS.add(Link(Chapter.WORLD, CULTURES.plural, CULTURES.slug, order=13))
