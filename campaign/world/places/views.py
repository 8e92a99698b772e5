from campaign.web.plugs import LINKS, Chapter, Link
from campaign.world.places.lists import CULTURES, LOCATIONS

LINKS.add(Link(Chapter.WORLD, "Places", LOCATIONS.slug, order=12, words="locations"))
LINKS.add(Link(Chapter.WORLD, CULTURES.plural, CULTURES.slug, order=13))
