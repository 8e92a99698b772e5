"""The settings that the operator's environment gives, as the real command reads them."""

import pytest


def test_djangos_deployment_checks_are_clean_behind_tls(installation):
    """They include drf-spectacular's, which fails on any warning about the schema."""
    installation.environment["TABLEKEEP_URL"] = "https://table.example"
    installation.environment["TABLEKEEP_ORIGINS"] = "https://Overlay.example/, http://localhost:81"
    checked = installation.run("check", "--deploy", "--fail-level=DEBUG")
    assert checked.returncode == 0, checked.stderr
    # Both ask for HSTS to reach beyond this host.
    assert "no issues (2 silenced)" in checked.stdout


@pytest.mark.parametrize("origin", ["*", "https://overlay.example/app"])
def test_an_origin_that_is_none_is_refused_by_name(installation, origin):
    installation.environment["TABLEKEEP_ORIGINS"] = origin
    refused = installation.run("check")
    assert refused.returncode
    assert "TABLEKEEP_ORIGINS" in refused.stderr
