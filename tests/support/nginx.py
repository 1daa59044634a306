"""A real nginx on loopback, with the configuration that operators are told to use."""

import re
import socket
import subprocess
import time
from urllib.parse import urlsplit

from tests.net.certificates import write_chain
from tests.support.client import PATIENCE
from tests.support.programs import require
from tests.support.server import ROOT

_FRAME = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    {site}
}}
"""


class Nginx:
    """Its address is known before it starts, because the server's settings must give it:

    nginx = Nginx(folder)
    with Server(other_folder, nginx.settings) as server, nginx.serving(server.url): ...
    """

    def __init__(self, folder):
        self._program = require("nginx")
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url = f"https://localhost:{self.port}/"
        self.settings = {"web.url": self.url, "web.proxies": ["127.0.0.1"]}
        self.root_certificate = folder / "root.pem"
        write_chain(folder)

    def serving(self, url):
        """Stand in front of the server at this address."""
        guide = (ROOT / "docs" / "operating.md").read_text()
        [site] = re.findall(r"```nginx\n(.*?)```", guide, re.DOTALL)
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "tavern.example": "localhost",
            "/etc/tavern-moo/fullchain.pem": "chain.pem",
            "/etc/tavern-moo/privkey.pem": "key.pem",
            "127.0.0.1:7780": f"127.0.0.1:{urlsplit(url).port}",
        }.items():
            assert theirs in site, f"The guide's configuration no longer has {theirs}"
            site = site.replace(theirs, ours)
        (self.folder / "nginx.conf").write_text(_FRAME.format(site=site))
        return self

    def __enter__(self):
        errors = self.folder / "error.log"
        self._process = subprocess.Popen(
            [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", errors]
        )
        deadline = time.monotonic() + PATIENCE
        while not (self.folder / "nginx.pid").exists():  # Written once it listens.
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise RuntimeError(f"nginx did not start:\n{errors.read_text()}")
            time.sleep(0.01)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
