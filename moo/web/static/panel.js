// The picture of a table, drawn from the fields of `Table.State` that every game has.

import { byId, capitalised, credits, element, figure, holdsFocus, redraw, setText } from "./dom.js";
import { bySuit, chips, pieces, playedCard } from "./pieces.js";
import { drawRoundEnd } from "./round_end.js";
import { drawSheet } from "./sheet.js";

const CROWD = 7;
const MOST_NAMED = 2;
const LONG_FACT = 22;
const LONG_HAND = 7;

export const isYourMove = (table) => Boolean(table?.waiting_on.includes(table.you));

export const hasEnded = (table) => table.phase === "over" || table.phase === "stopped";

const isLong = (hand) => hand.cards?.length >= LONG_HAND;

export function drawPanel(table) {
  const panel = byId("table");
  panel.hidden = !table;
  panel.className = table?.phase ?? "";
  panel.classList.toggle("crowded", table?.seats.length > CROWD);
  panel.classList.toggle("your-move", isYourMove(table));

  const view = withoutLeftovers(table?.view ?? {});
  const seats = table?.seats.map((name, place) => seatAt(table, name, view.seats?.[place])) ?? [];
  const own = seats.find((seat) => seat.you);
  // From the player's left, so that a partner is in the middle.
  const place = seats.indexOf(own);
  const others = own ? [...seats.slice(place + 1), ...seats.slice(0, place)] : seats;
  const hand = ownHand(view, own);

  setText(byId("title"), table ? capitalised(table.title) : "");
  setText(byId("stakes"), table ? stakes(table) : "");
  setText(byId("news"), news(table));
  drawRoundEnd(table);
  redraw(byId("others"), others, (all) => all.map((seat) => drawSeat(seat, pieces(seat))));
  setText(byId("table-label"), view.table_label ?? "");
  redraw(byId("kept"), { dice: view.kept_dice }, pieces);
  redraw(byId("shared"), shared(view, seats), drawShared);
  redraw(byId("pot"), view.pot, (pot) => (pot ? [chips("pot", "Pot", pot)] : []));
  redraw(byId("facts"), view.facts ?? [], (facts) => facts.map(drawFact));
  redraw(byId("hand"), hand, pieces);
  byId("hand").classList.toggle("long", isLong(hand));
  redraw(byId("place"), own, (seat) => (seat ? [drawSeat(seat, [])] : []));
  drawSheet(table?.view.sheet_rows ?? [], own ? [own, ...others] : others);
  summarise(hand);
}

// What Tab finds to read. A name that changed under focus would be spoken over the game.
function summarise(hand) {
  const overview = byId("overview");
  if (holdsFocus(overview)) return;
  const namesIn = (id) => [...byId(id).children].map((piece) => piece.ariaLabel);
  const held = isLong(hand) ? bySuit(hand.cards) : namesIn("hand").join(", ");
  const middle = namesIn("shared").join("; ");
  const facts = [...byId("facts").children].map((fact) => fact.textContent);
  const parts = [byId("news").textContent, middle && `On the table, ${middle}`, held && `You have ${held}`, ...facts];
  overview.ariaLabel = parts.filter(Boolean).join(". ");
}

function shared({ table_dice = [], kept_dice = [], table_cards = [], hidden_table_cards }, seats) {
  const dice = [...table_dice];
  for (const face of kept_dice) if (dice.includes(face)) dice.splice(dice.indexOf(face), 1);
  const left = [...seats]; // With two packs, two seats may have played the same card.
  const cards = table_cards.map((value) => {
    const place = left.findIndex((seat) => seat.played === value);
    const [seat] = place < 0 ? [] : left.splice(place, 1);
    return { value, by: seat?.you ? "You" : seat?.name, winning: seat?.winning };
  });
  return { dice, cards, hidden_cards: hidden_table_cards };
}

function drawShared({ dice, cards, hidden_cards }) {
  return [...pieces({ dice }), ...cards.map(playedCard), ...pieces({ hidden_cards })];
}

// Old cards beside a new bet would mislead. The round's end shows them.
function withoutLeftovers(view) {
  if (!view.between_rounds) return view;
  const { pot, facts, seats } = view;
  return { pot, facts, seats: seats.map(({ chips, bet, note, sheet }) => ({ chips, bet, note, sheet })) };
}

function seatAt(table, name, picture) {
  return {
    ...picture,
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

function stakes({ phase, pot, wager, tournament }) {
  if (tournament) return "A tournament game";
  if (!wager) return "A friendly game";
  return `${credits(wager)} a seat${phase === "playing" ? `, ${figure(pot)} to win` : ""}`;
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
    "li",
    ["seat", ...marks].join(" "),
    element("span", "name", seat.you ? `${seat.name} (you)` : seat.name),
    held.length && element("span", "pieces", ...held),
    seat.chips !== undefined && chips("stack", element("span", "visually-hidden", "Chips"), seat.chips),
    seat.bet && chips("bet", "Bet", seat.bet),
    seat.note && element("span", "note", seat.note),
  );
}

function drawFact({ label, value }) {
  const kind = value.length > LONG_FACT ? "fact long" : "fact";
  return element("div", kind, element("span", "label", `${label} `), element("span", "value", value));
}
