import pytest

from tests.web.wire import Site


@pytest.fixture
def open_site(tmp_path, caplog):
    opened = []

    def open_site(**sections):
        opened.append(Site(tmp_path / f"data-{len(opened)}", **sections))
        return opened[-1]

    yield open_site
    for site in opened:
        site.tavern.disk.close()
    assert not caplog.get_records("call")


@pytest.fixture
def site(open_site):
    return open_site()
