"""A speech-dispatcher output module that writes down what it would say.

It takes time over each utterance, as a voice does, so that Orca can cut one short.
Each line of the record is `begin`, `said` or `cut`, a tab, and the text.
"""

import html
import re
import select
import sys
import time
from pathlib import Path

WORDS_A_SECOND = 50
ENDINGS = {"END": "702 END", "STOP": "703 STOP", "PAUSE": "704 PAUSE"}


class Synthesiser:
    def __init__(self, record):
        self._record = record
        self._input = sys.stdin.buffer.raw  # A buffer would hide waiting commands from `select`.
        self._text = self._due = None

    def run(self):
        while (command := self._next_command()) != "QUIT":
            match command:
                case "SPEAK" | "CHAR" | "KEY" | "SOUND_ICON":
                    self._begin()
                case "END" | "STOP" | "PAUSE" if self._due:
                    self._end(command)
                case "SET" | "AUDIO" | "LOGLEVEL":
                    _reply(f"{203 if command == 'SET' else 207} OK RECEIVING SETTINGS")
                    _reply("300 NO AUDIO" if "method=server" in self._block() else "203 OK")
                case "INIT":
                    _reply("299-record\n299 OK LOADED SUCCESSFULLY")
                case "LIST":
                    _reply("200-record\ten\tnone\n200 OK VOICE LIST SENT")
        _reply("210 OK QUIT")

    def _next_command(self):
        wait = max(0, self._due - time.monotonic()) if self._due else None
        if not select.select([self._input], [], [], wait)[0]:
            return "END"
        return (self._input.readline().decode().split() or ["QUIT"])[0]

    def _block(self):
        return b"".join(iter(self._input.readline, b".\n")).decode()

    def _begin(self):
        _reply("202 OK RECEIVING MESSAGE")
        words = html.unescape(re.sub(r"<[^>]*>", "", self._block())).split()
        self._text = " ".join(words)
        self._due = time.monotonic() + len(words) / WORDS_A_SECOND
        self._note("begin")
        _reply("200 OK SPEAKING\n701 BEGIN")

    def _end(self, how):
        self._note("said" if how == "END" else "cut")
        self._due = None
        _reply(ENDINGS[how])

    def _note(self, kind):
        with self._record.open("a", encoding="utf-8") as record:
            record.write(f"{kind}\t{self._text}\n")


def _reply(text):
    print(text, flush=True)


if __name__ == "__main__":
    Synthesiser(Path(sys.argv[1])).run()
