"""Someone at a real browser."""

import json
import re
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.client import PASSWORD, PATIENCE
from tests.support.matches import traits_of

expect.set_options(timeout=PATIENCE * 1000)

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 720}
DOUBLE_CLICK_SECONDS = 0.55


class Visitor:
    def __init__(self, page):
        self.page = page
        self.faults = []  # Chromium reports a breach of the content security policy as an error.
        self.state = None
        self.sent = []  # The text of every line that the page has sent.
        self._pressed_at = 0
        self.log = page.locator("#log")
        self.field = page.locator("#command")
        self.moves = page.get_by_role("region", name="Moves")
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("websocket", self._follow)

    def _follow(self, socket):
        socket.on("framereceived", self._note_state)
        socket.on("framesent", lambda frame: frame and self.sent.append(json.loads(frame)["text"]))

    def _note_state(self, frame):
        for message in json.loads(frame):
            if message.get("package") == "Table.State":
                self.state = message["data"]

    def type(self, line, until=None):
        """At the keyboard, wherever focus is."""
        self.page.keyboard.insert_text(line)
        self.page.keyboard.press("Enter")
        if until:
            self.hears(until)

    def create(self, name):
        self.page.get_by_role("button", name="Create a character").click()
        for line in (name, PASSWORD, PASSWORD):
            self.type(line)
        self.hears(f"Welcome, {name}.")
        return self

    def sign_in(self, name, password=PASSWORD):
        self.type(name)
        self.type(password, until=f"Welcome back, {name}.")
        return self

    def sign_out(self):
        self.page.get_by_text("Account").click()
        self.button("Sign out").click()

    def look_before_pressing(self):
        """A page ignores a press on a button that has only just changed, or been pressed."""
        time.sleep(max(self._pressed_at + DOUBLE_CLICK_SECONDS - time.monotonic(), 0))
        expect(self.page.locator("[data-fresh]")).to_have_count(0)

    def press(self, button, how="click"):
        """`button` is a locator, or the name of any button on the page."""
        button = self.button(button) if isinstance(button, str | re.Pattern) else button
        expect(button).to_be_enabled()
        self.look_before_pressing()
        getattr(button, how)()
        self._pressed_at = time.monotonic()

    def hears(self, text):
        self.wait_until("text => log.textContent.includes(text)", text)

    def wait_until(self, condition, argument=None):
        """Polled from here, as the policy forbids the eval that `wait_for_function` needs."""
        self._poll(lambda: self.page.evaluate(condition, argument), condition)

    def catch_up(self, rival):
        """Until both have the newest state that either has."""
        self.reach(rival.state["step"])
        rival.read_until(lambda: rival.state["step"] >= self.state["step"])

    def reach(self, step):
        self._poll(lambda: self.state and self.state["step"] >= step, f"step {step}")

    def _poll(self, done, what):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"No {what} after:\n{self.log.inner_text()[-500:]}"
            self.page.wait_for_timeout(5)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def sit_with(self, host, game, **options):
        """Join a table that a telnet player sets up, and have it begin. Computers fill it up."""
        if lacking := max(game.fewest_seats - 2, 0):
            options["pause"] = 0
        set_up(host, game, **options)
        self.type(f"join {host.name} 50")
        host.read_until(lambda: len(host.state["seats"]) == 2)
        if lacking:
            host.type(f"add {lacking} computers")
        host.type("play")
        self.catch_up(host)

    def await_turn(self, rival):
        """The rival makes the first move on offer until the game waits on the visitor."""
        while (
            self.state["phase"] == "playing" and self.state["you"] not in self.state["waiting_on"]
        ):
            self._let_move(rival, lambda moves: moves[0])

    def _let_move(self, rival, choose):
        """The rival, or else whichever computer is on turn."""
        if rival.name in self.state["waiting_on"]:
            rival.type(choose(rival.state["moves"]))
        else:
            self.reach(self.state["step"] + 1)
        self.catch_up(rival)

    def play_until(self, rival, done):
        """Both type harmless moves."""
        while not done(self.state):
            assert self.state["phase"] == "playing"
            if self.state["you"] in self.state["waiting_on"]:
                step = self.state["step"]
                self.type(harmless(self.state["moves"]))
                self.reach(step + 1)
                self.catch_up(rival)
            else:
                self._let_move(rival, harmless)

    def history(self):
        """What the Up arrow brings back, newest first."""
        recalled = [""]
        while len(recalled) < 2 or recalled[-1] != recalled[-2]:
            self.field.press("ArrowUp")
            recalled.append(self.field.input_value())
        self.field.fill("")
        return recalled[1:-1]

    def listen(self):
        """From now on `spoken` has each text that is given to a screen reader."""
        self.page.evaluate("""() => {
            window.spoken = [];
            new MutationObserver((changes) => spoken.push(
                ...changes.flatMap((change) => [...change.addedNodes].map((n) => n.data.trim()))
            )).observe(speech, { childList: true, subtree: true });
        }""")

    def is_told(self, text):
        self.wait_until("text => spoken.at(-1)?.includes(text)", text)

    def violations(self):
        found = Axe().run(self.page).response["violations"]
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def harmless(moves):
    """One that brings the round nearer its end, and the game no nearer."""
    verbs = ("check", "call", "stand", "done", "liar", "hold", "truth", "bet")
    return next((move for verb in verbs for move in moves if move.startswith(verb)), moves[0])


def set_up(host, game, **options):
    if not any(game.title in line for line in host.type("inventory")):
        for line in ("store", f"buy {game.key}", "tavern"):
            host.type(line)
    options = {**traits_of(game).options, **options}
    terms = " ".join(f"{name}={value}" for name, value in options.items())
    host.type(f"drop {game.key}")
    host.type(f"setup 50 {terms}")
