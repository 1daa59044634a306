import json
import os
from pathlib import Path

from moo.net.telnet.decoder import Subnegotiation
from moo.restart import handover
from moo.restart.handover import Handover, Inheritance, converter

FIRST_VERSION = Path(__file__).with_name("handover_1.json").read_text()


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_all_that_the_first_release_leaves_is_still_read():
    left = converter.loads(FIRST_VERSION, Handover)
    assert holds(json.loads(converter.dumps(left)), json.loads(FIRST_VERSION))


def test_half_a_telnet_command_and_half_a_line_are_finished_afterwards():
    decoder = converter.loads(FIRST_VERSION, Handover).clients[0].telnet.decoder
    assert decoder.feed(b"\xf0lf\r\n") == [Subnegotiation(201, b"Core.P"), "say half"]


def test_the_file_shows_no_password_and_gives_everything_back():
    left = converter.loads(FIRST_VERSION, Handover)
    file, key = handover.write(left)
    with file:
        assert b"correct horse" not in os.pread(file.fileno(), 1_000_000, 0)
        assert handover.read(Inheritance(file=os.dup(file.fileno()), key=key)) == left
