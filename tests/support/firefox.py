"""The system's own Firefox. Playwright drives only a patched build, so this uses Marionette."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.support.client import PATIENCE
from tests.support.programs import require

# A new profile would call home, and put its greetings and offers in front of the page.
_OFF = """
    app.normandy.enabled app.update.auto browser.aboutwelcome.enabled browser.newtabpage.enabled
    browser.preonboarding.enabled browser.region.update.enabled
    browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
    browser.search.update browser.shell.checkDefaultBrowser
    datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
    datareporting.usage.uploadEnabled dom.push.connection.enabled
    extensions.getAddons.cache.enabled extensions.systemAddon.update.enabled
    extensions.update.enabled media.gmp-manager.updateEnabled
    network.captive-portal-service.enabled network.connectivity-service.enabled
    network.prefetch-next signon.rememberSignons toolkit.telemetry.enabled toolkit.telemetry.unified
"""
_PREFERENCES = {
    **dict.fromkeys(_OFF.split(), False),
    "browser.startup.homepage_override.mstone": "ignore",
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "termsofuse.bypassNotification": True,
}


def firefox_command(profile):
    """Makes a new profile in this folder."""
    profile.mkdir()
    (profile / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(to)});\n' for key, to in _PREFERENCES.items())
    )
    return [require("firefox-esr"), "--no-remote", "--profile", profile]


@contextmanager
def driven_firefox(home):
    """A Marionette session in a headless Firefox, which keeps its files in `home`."""
    process = subprocess.Popen(
        [*firefox_command(home / "profile"), "--headless", "--marionette"],
        env={"PATH": os.environ["PATH"], "HOME": str(home)},
    )
    try:
        port, deadline = home / "profile" / "MarionetteActivePort", time.monotonic() + PATIENCE * 2
        while not (port.exists() and port.read_text()):
            assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start."
            time.sleep(0.05)
        firefox = Marionette("127.0.0.1", int(port.read_text()))
        firefox.start_session()
        yield firefox
        firefox.delete_session()
    finally:
        process.kill()
        process.wait()
