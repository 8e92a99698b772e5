import pytest
from django.urls import Resolver404, include, path

from campaign.web.routing import Routes


def view(request):
    raise NotImplementedError


ROUTES = [
    path("", view, name="home"),
    path("cast/new/", view, name="new"),
    path("<slug:slug>/new/", view, name="any-new"),
    path("cast/<int:number>/", view, name="one"),
    path("", include([path("cast/old/", view, name="old")])),
    path("journal/new/", view, name="shadowed"),
    path("cast.csv", view, name="file"),
]


def found(resolver, url):
    try:
        match = resolver.resolve(url)
    except Resolver404:
        return None
    return match.url_name, match.kwargs, match.route


@pytest.mark.parametrize("word", ["", "cast", "cast.csv", "journal", "other"])
@pytest.mark.parametrize("rest", ["", "/", "/new/", "/old/", "/7/"])
def test_it_finds_what_django_would(word, rest):
    ours, plain = Routes("gm/<key:at>/", ROUTES), path("gm/<key:at>/", include(ROUTES))
    for url in (f"gm/{'z' * 12}/{word}{rest}", f"{word}{rest}"):
        assert found(ours, url) == found(plain, url)
