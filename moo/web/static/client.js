// The connection, and what the page knows from it.

import { choices, hasEnded } from "./choices.js";
import { byId, credits, setText } from "./dom.js";
import { hideInput, offerReconnect, onEntry, remember, startLine } from "./entry.js";
import { addLine, addTyped, keepingPlace } from "./log.js";
import { moveButtons } from "./moves.js";
import { drawPanel, isYourMove } from "./panel.js";
import { asksForPassword, isLogin, withoutPassword } from "./secrets.js";

const sounds = byId("sounds");
const showMoves = moveButtons(({ command, unfinished }) =>
  unfinished ? startLine(`${command} `) : send(command),
);

let socket;
let known; // `asked` is whether the server is waiting for a password.
let lastName = "";

const PACKAGES = {
  "Char.Status"(status) {
    known.name = lastName = status.name;
    sounds.checked = status.sounds;
  },
  "Char.Vitals"(vitals) {
    known.credits = vitals.credits;
  },
  "Room.Info"(room) {
    if (known.table && hasEnded(known.table) && room.num !== known.room?.num) known.table = null;
    known.room = room;
  },
  "Table.State"(table) {
    known.table = table;
  },
  "Table.Left"({ board }) {
    if (known.table?.board === board) known.table = null;
  },
  "Client.Media.Play"({ name }) {
    // A browser may refuse to play, and no fact is carried by a sound alone.
    new Audio(`/sounds/${encodeURIComponent(name)}`).play().catch(() => {});
  },
};

function connect() {
  known = { connected: true, asked: false, name: "", credits: 0, room: null, table: null };
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  socket.addEventListener("message", ({ data }) => update(() => JSON.parse(data).forEach(receive)));
  socket.addEventListener("close", () => update(dropped));
}

function reconnect(typed) {
  update(connect);
  if (isLogin(typed)) send(typed, withoutPassword(typed));
  else if (lastName) send(`connect ${lastName}`);
}

function receive(message) {
  if ("line" in message) addLine(message.line);
  else if ("prompt" in message) addLine(message.prompt, "prompt");
  else if ("hide_input" in message) known.asked = message.hide_input;
  else PACKAGES[message.package]?.(message.data);
}

function dropped() {
  const { table } = known;
  const seated = table && !hasEnded(table) && table.still_in.includes(table.you);
  const way = seated ? "reconnect and return to your seat" : "reconnect";
  addLine(`You are not connected. Press Enter in the command line to ${way}.`, "notice");
  known.connected = known.asked = false;
}

function update(change) {
  keepingPlace(() => {
    change();
    const { connected, name, table } = known;
    hideInput(known.asked);
    offerReconnect(!connected);
    drawPanel(known);
    showMoves(choices(known));
    sounds.disabled &&= !name;
    setText(byId("purse"), name && `${name}, ${credits(known.credits)}`);
    document.title = connected && isYourMove(table) ? "Your turn - Tavern MOO" : "Tavern MOO";
  });
}

function send(line, shown = line) {
  if (shown) addTyped(shown);
  if (socket.readyState !== WebSocket.CONNECTING) socket.send(line);
  else socket.addEventListener("open", () => socket.send(line));
}

onEntry((line, hidden) => {
  const shown = hidden ? "" : withoutPassword(line, Boolean(known.name)).trim();
  if (shown) remember(shown);
  if (!known.connected) reconnect(line);
  else if (hidden || line.trim()) send(line, shown);
  // On a slow link, a quick typist starts the password before the server has asked for it.
  if (!known.name && asksForPassword(line)) hideInput(true);
});

sounds.addEventListener("change", () => {
  if (known.connected && known.name) send(sounds.checked ? "@sounds on" : "@sounds off");
  else sounds.checked = !sounds.checked;
});

// A click or a tap presses a button and leaves the caret, and a phone's keyboard, as they were.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("button")) event.preventDefault();
});

update(connect);
