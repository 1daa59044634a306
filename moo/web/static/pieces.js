// Dice, cards and chips. Each is an image with a name, for those who read the table by ear.

import { element, figure } from "./dom.js";

// The selector after each suit asks phones for the letter form, not the emoji.
const SUITS = { s: "\u2660\ufe0e", h: "\u2665\ufe0e", d: "\u2666\ufe0e", c: "\u2663\ufe0e" };
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const MOST_PIPS = 6;
const MOST_BACKS = 6;

const times = (count, make) => Array.from({ length: count }, make);

const named = (node, name) => Object.assign(node, { role: "img", ariaLabel: name });

/** Dice that show `face` are picked out. */
export function pieces({ dice = [], cards = [], hidden_dice = 0, hidden_cards = 0, face }) {
  return [
    ...dice.map((each) => die(each, face)),
    ...backs("die", hidden_dice, "dice"),
    ...cards.map(card),
    ...backs("card", hidden_cards, "cards"),
  ];
}

export function chips(kind, label, amount) {
  return element("span", `chips ${kind}`, label, " ", element("b", "", figure(amount)));
}

export function die(face, pickedOut = null) {
  const made =
    face < 1 || face > MOST_PIPS
      ? element("span", "die numbered", String(face))
      : element("span", "die", ...times(face, () => element("span", "pip")));
  if (pickedOut) made.classList.add(face === pickedOut ? "picked" : "passed");
  return named(made, String(face));
}

function card([rank, suit]) {
  const made = element(
    "span",
    `card suit-${suit}`,
    element("span", "rank", rank === "T" ? "10" : rank),
    element("span", "suit", SUITS[suit]),
  );
  return named(made, `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`);
}

function backs(kind, count, plural) {
  if (!count) return [];
  const back = () => element("span", `${kind} back`);
  const drawn = count > MOST_BACKS ? [back(), element("b", "", `\u00d7${count}`)] : times(count, back);
  return [named(element("span", "pieces", ...drawn), `${count} hidden ${count === 1 ? kind : plural}`)];
}
