// Dice, cards and chips.

import { element, figure } from "./dom.js";

// The selector after each suit asks phones for the letter form, not the emoji.
const SUITS = { s: "\u2660\ufe0e", h: "\u2665\ufe0e", d: "\u2666\ufe0e", c: "\u2663\ufe0e" };
const MOST_PIPS = 6;
const MOST_BACKS = 6;

const times = (count, make) => Array.from({ length: count }, make);

export function pieces({ dice = [], cards = [], hidden_dice = 0, hidden_cards = 0 }) {
  return [
    ...dice.map(die),
    ...backs("die", hidden_dice),
    ...cards.map(card),
    ...backs("card", hidden_cards),
  ];
}

export function chips(kind, label, amount) {
  return element("span", `chips ${kind}`, label && `${label} `, element("b", "", figure(amount)));
}

function die(face) {
  if (face < 1 || face > MOST_PIPS) return element("span", "die numbered", String(face));
  return element("span", `die face-${face}`, ...times(face, () => element("span", "pip")));
}

function card([rank, suit]) {
  return element(
    "span",
    `card suit-${suit}`,
    element("span", "rank", rank === "T" ? "10" : rank),
    element("span", "suit", SUITS[suit]),
  );
}

function backs(kind, count) {
  const back = () => element("span", `${kind} back`);
  return count > MOST_BACKS ? [back(), element("b", "", `\u00d7${count}`)] : times(count, back);
}
