// How the last round ended. It stays until the next one ends, and never for less than it takes to see.

import { byId, element, figure, redraw } from "./dom.js";
import { pieces } from "./pieces.js";

const HELD_MS = 4000;
const MOST_WAITING = 2;

const strip = byId("round-end");
let board = null;
let latest = "";
let waiting = [];
let timer = null;

export function drawRoundEnd(table) {
  const end = table?.view.round_end;
  if (table?.board !== board || !end) {
    [board, latest, waiting] = [table?.board, "", []];
    letGo();
    redraw(strip, null, () => []);
  }
  if (!end || JSON.stringify(end) === latest) return;
  latest = JSON.stringify(end);
  waiting = [...waiting, { ...end, names: table.seats, you: table.you }].slice(-MOST_WAITING);
  // An earlier round beside the winner's name would seem to contradict it.
  if (table.phase === "over") letGo();
  else if (!timer) showNext();
}

/** A player who has made their next move has seen enough of the last. */
export function letGo() {
  strip.classList.add("seen");
  waiting = waiting.slice(-1);
  showNext();
  clearTimeout(timer);
  timer = null;
}

function showNext() {
  clearTimeout(timer);
  timer = waiting.length ? setTimeout(afterHolding, HELD_MS) : null;
  if (!timer) return;
  redraw(strip, waiting.shift(), draw);
  strip.classList.remove("seen");
  strip.parentElement.scrollTop = 0;
}

// A short screen has room for this or for the facts of the round in hand, but not for both.
function afterHolding() {
  if (!waiting.length) byId("facts").scrollIntoView({ block: "nearest" });
  showNext();
}

function draw({ headline, seats = [], table_dice, table_cards, face, names, you }) {
  const shared = pieces({ dice: table_dice, cards: table_cards, face });
  const result = (seat) =>
    element(
      "li",
      seat.mark ?? "",
      element("span", "name", names[seat.seat] === you ? "You" : names[seat.seat]),
      element("span", "pieces", ...pieces({ ...seat, face })),
      seat.note && element("span", "note", seat.note),
      seat.gain !== undefined && element("b", "gain", signed(seat.gain)),
    );
  return [
    element("p", "headline", element("span", "", headline), element("span", "pieces", ...shared)),
    ...(seats.length ? [element("ul", "", ...seats.map(result))] : []),
  ];
}

const signed = (gain) => `${gain > 0 ? "+" : gain < 0 ? "\u2212" : ""}${figure(Math.abs(gain))}`;
