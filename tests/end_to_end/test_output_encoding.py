import os
import subprocess

from tests.support.client import PATIENCE
from tests.support.server import RUN_SERVER


def test_a_folder_whose_name_the_output_cannot_spell_is_still_reported(server):
    said = subprocess.check_output(
        [*RUN_SERVER, "backup", "\u8907\u88fd"],
        cwd=server.folder,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        text=True,
        timeout=PATIENCE,
    )
    assert said == "Backed up moo-data to \\u8907\\u88fd.\n"
