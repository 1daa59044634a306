from tests.web.tab import Tab

NEW = {"new": "battery staple", "again": "battery staple"}


def test_closed_registration_refuses_the_form_too_but_for_an_allowed_name(site):
    wizard = Tab(site).create("Merlin")
    wizard.type(f"@claim {site.tavern.app.claim_code}")
    wizard.type("@registration off")
    assert "not taking new characters" in Tab(site).post("create", name="Bo", **NEW)["problem"]
    wizard.type("@registration allow Bo")
    assert not Tab(site).post("create", name="Bo", **NEW)["problem"]
