// Dice, cards and chips. Each is an image with a name, for those who read the table by ear.

import { element, figure } from "./dom.js";

// The selector after each suit asks phones for the letter form, not the emoji.
const SUITS = { s: "\u2660\ufe0e", h: "\u2665\ufe0e", d: "\u2666\ufe0e", c: "\u2663\ufe0e" };
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const MOST_PIPS = 6;
const MOST_BACKS = { die: 6, card: 2 }; // Any more are counted.

const times = (count, make) => Array.from({ length: count }, make);

const shortRank = (rank) => (rank === "T" ? "10" : rank);

const rankName = (rank) => RANK_NAMES[rank] ?? rank;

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

export function card([rank, suit]) {
  const made = element(
    "span",
    `card suit-${suit}`,
    element("span", "rank", shortRank(rank)),
    element("span", "suit", SUITS[suit]),
  );
  return named(made, `${rankName(rank)} of ${SUIT_NAMES[suit]}`);
}

/** A card in the middle, over the name of whoever played it. */
export function playedCard({ value, by, winning }) {
  const image = card(value);
  if (!by) return image;
  const made = element("span", winning ? "played winning" : "played", image, element("span", "by", by));
  image.ariaHidden = true;
  return named(made, `${by}: ${image.ariaLabel}${winning ? ", winning" : ""}`);
}

export const shortName = ([rank, suit]) => `${shortRank(rank)}${SUITS[suit]}`;

/** A long hand in words, with each suit named once: `spades: ace, 10; clubs: 4`. */
export function bySuit(cards) {
  const suits = [...new Set(cards.map(([, suit]) => suit))];
  const ranks = (suit) => cards.filter((each) => each[1] === suit).map(([rank]) => rankName(rank));
  return suits.map((suit) => `${SUIT_NAMES[suit]}: ${ranks(suit).join(", ")}`).join("; ");
}

function backs(kind, count, plural) {
  if (!count) return [];
  const back = () => element("span", `${kind} back`);
  const drawn = count > MOST_BACKS[kind] ? [back(), element("b", "", `\u00d7${count}`)] : times(count, back);
  return [named(element("span", "pieces", ...drawn), `${count} hidden ${count === 1 ? kind : plural}`)];
}
