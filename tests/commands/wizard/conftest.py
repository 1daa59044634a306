import pytest


@pytest.fixture
def wiz(tavern):
    tavern["Wiz"].type(f"@claim {tavern.app.claim_code}")
    return tavern["Wiz"]
