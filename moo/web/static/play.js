// What the page knows of the world while someone is signed in, and drawing it.

import { showButtons } from "./buttons.js";
import { byId, credits, setText } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { drawLobby } from "./lobby.js";
import { keepingPlace } from "./log.js";
import { drawChoices, drawMoves } from "./moves.js";
import { drawPanel, hasEnded, isYourMove } from "./panel.js";
import { guardingButtons, markChanged } from "./presses.js";

const TITLE = document.title;
const BACK = { label: "Back to the lobby", command: "look" };

export const known = {};

export function forget() {
  const nothing = { room: null, table: null, moves: null, question: null, buttons: [], lobby: [] };
  Object.assign(known, { name: "", credits: 0, online: false }, nothing);
}

export const PACKAGES = {
  "Char.Status"({ name, sounds }) {
    known.name = name;
    byId("sounds").checked = sounds;
  },
  "Char.Vitals"(vitals) {
    known.credits = vitals.credits;
  },
  "Room.Info"(room) {
    if (room.num === known.room?.num) return;
    if (known.table && hasEnded(known.table)) known.table = null;
    byId("lobby").scrollTop = 0;
    known.room = room;
  },
  "Table.State"(table) {
    // The same buttons mean something else in a new turn.
    if (isYourMove(table) && table.step !== known.table?.step && table.waiting_on.length === 1) {
      markChanged(byId("moves"));
    }
    // A game that never began leaves nothing to look at.
    known.table = table.phase === "stopped" && known.table?.phase === "joining" ? null : table;
  },
  "Table.Left"({ board }) {
    if (known.table?.board === board) known.table = null;
  },
  "Page.Moves": (moves) => (known.moves = moves),
  "Page.Buttons": (buttons) => (known.buttons = buttons),
  "Page.Question": (question) => (known.question = question),
  "Page.Lobby": (lobby) => (known.lobby = lobby),
  "Client.Media.Play"({ name }) {
    // A browser may refuse to play, and no fact is carried by a sound alone.
    new Audio(`/sounds/${encodeURIComponent(name)}`).play().catch(() => {});
  },
};

/** Returns the function that makes a change and redraws. The two given send a button's command. */
export function drawing({ press, move }) {
  function choose({ command }) {
    byId("table-buttons").togglePopover(false);
    if (press(command) && command === BACK.command) update(() => (known.table = null));
  }

  function draw() {
    const { name, online, table, moves, buttons, question } = known;
    const playing = table?.phase === "playing";
    byId("play").classList.toggle("offline", !online);
    byId("offline").hidden = online;
    if (table) byId("lobby").scrollTop = 0;
    byId("lobby").hidden = Boolean(table);
    drawLobby(known.lobby, press);
    drawPanel(table);
    byId("more").hidden = !(playing && moves);
    showButtons(byId("table-buttons"), playing && moves ? buttons : [], choose);
    if (playing && moves) drawMoves(moves, move);
    else if (table) drawChoices(hasEnded(table) ? [...buttons, BACK] : buttons, choose);
    else drawChoices([], choose);
    byId("question").hidden = !question || !online;
    setText(byId("question-text"), question?.text ?? "");
    showButtons(byId("answers"), question?.buttons ?? [], ({ command }) => press(command));
    setText(byId("purse"), name && `${name}, ${credits(known.credits)}`);
    document.title = online && isYourMove(table) ? `Your turn - ${TITLE}` : TITLE;
  }

  function update(change) {
    keepingFocus(() =>
      keepingPlace(() => {
        change();
        guardingButtons(draw);
      }),
    );
  }

  return update;
}

forget();
