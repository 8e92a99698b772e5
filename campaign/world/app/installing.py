"""What a phone needs to put a campaign on its home screen.

There is no service worker, so the app keeps no page on the phone.
"""

from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from campaign.web.access import SeatRequest, at, player_page

# `--binding`, in `tablekeep.css`.
BINDING = "#17352b"
ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))


@player_page(visit=False)
@require_safe
def manifest(request: SeatRequest) -> HttpResponse:
    start = at(request.campaign, "play")
    icons = [
        {
            "src": static(f"app/icon-{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    described = {
        "id": start,
        "name": request.campaign.name,
        "start_url": start,
        # The whole site, so that signing in does not leave the app.
        "scope": "/",
        "display": "standalone",
        "background_color": BINDING,
        "theme_color": BINDING,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")
