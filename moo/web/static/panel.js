// The picture of a table, drawn from the fields of `Table.State` that every game has.

import { byId, capitalised, credits, element, setText } from "./dom.js";
import { chips, pieces } from "./pieces.js";

const CROWD = 7;
const MOST_NAMED = 2;
const LONG_FACT = 22;
const STILL_LIFE = { dice: [5, 2], cards: ["As", "Kh"] };

const drawn = new Map();

export function drawPanel({ connected, room, table }) {
  const felt = byId("felt");
  felt.className = table ? table.phase : "idle";
  felt.classList.toggle("crowded", table?.seats.length > CROWD);
  felt.classList.toggle("your-move", connected && isYourMove(table));
  felt.classList.toggle("offline", !connected);

  const view = table?.view ?? {};
  const seats = table ? table.seats.map((name, place) => seatAt(table, name, place)) : [];
  const own = seats.find((seat) => seat.you);
  const others = seats.filter((seat) => !seat.you);
  const shared = {
    dice: view.table_dice,
    cards: view.table_cards,
    hidden_cards: view.hidden_table_cards,
  };

  setText(byId("title"), table ? capitalised(table.title) : (room?.name ?? "Pull up a chair"));
  setText(byId("stakes"), table ? stakes(table) : "");
  setText(byId("news"), connected ? news(table) : "Not connected");
  redraw("others", others, (all) => all.map((seat) => drawSeat(seat, pieces(seat))));
  redraw("shared", table ? shared : STILL_LIFE, pieces);
  redraw("pot", view.pot, (pot) => (pot ? [chips("pot", "Pot", pot)] : []));
  redraw("facts", view.facts ?? [], (facts) => facts.map(drawFact));
  redraw("hand", ownHand(view, own), pieces);
  redraw("place", own, (seat) => (seat ? [drawSeat(seat, [])] : []));
}

export const isYourMove = (table) => Boolean(table?.waiting_on.includes(table.you));

// What has not changed is left alone, so that only new dice and cards are seen to land.
function redraw(id, data, draw) {
  const latest = JSON.stringify(data ?? null);
  if (drawn.get(id) !== latest) byId(id).replaceChildren(...draw(data));
  drawn.set(id, latest);
}

function seatAt(table, name, place) {
  return {
    ...table.view.seats?.[place],
    name,
    you: name === table.you,
    turn: table.waiting_on.includes(name),
    out: !table.still_in.includes(name),
    winner: table.winners.includes(name),
  };
}

function ownHand(view, seat = {}) {
  return {
    dice: view.dice?.length ? view.dice : seat.dice,
    cards: view.cards?.length ? view.cards : seat.cards,
    hidden_dice: seat.hidden_dice,
    hidden_cards: seat.hidden_cards,
  };
}

function stakes({ phase, pot, wager }) {
  if (!wager) return "A friendly game";
  return phase === "playing" ? `For ${credits(pot)}` : `${credits(wager)} a seat`;
}

function news(table) {
  if (!table) return "";
  const { phase, waiting_on: waiting, winner, winners, you } = table;
  if (phase === "joining") return "Waiting to begin";
  if (phase === "stopped") return table.adjourned ? "Game adjourned" : "Game stopped";
  if (winners.length > 1) return winners.length === table.seats.length ? "A draw" : "A shared win";
  if (phase === "over" && !winner) return "Game over";
  if (phase === "over") return winner === you ? "You win!" : `${winner} wins`;
  if (isYourMove(table)) return "Your turn";
  if (waiting.length > MOST_NAMED) return `Waiting for ${waiting.length} players`;
  return waiting.length ? `Waiting for ${waiting.join(" and ")}` : "";
}

function drawSeat(seat, held) {
  const marks = ["turn", "out", "winner"].filter((mark) => seat[mark]);
  return element(
    "div",
    ["seat", ...marks].join(" "),
    element("span", "name", seat.you ? `${seat.name} (you)` : seat.name),
    held.length && element("span", "pieces", ...held),
    seat.chips !== undefined && chips("stack", "", seat.chips),
    seat.bet && chips("bet", "Bet", seat.bet),
    seat.note && element("span", "note", seat.note),
  );
}

function drawFact({ label, value }) {
  const kind = value.length > LONG_FACT ? "fact long" : "fact";
  return element("div", kind, element("span", "label", label), element("span", "value", value));
}
