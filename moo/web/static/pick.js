// Some of a row of dice or cards. If just one is wanted a press plays it, and otherwise a button does.

import { answered } from "./answers.js";
import { button, guardedButton, setAvailable } from "./buttons.js";
import { capitalised, element, holdsFocus, setText, showList, withKeys } from "./dom.js";
import { addNotice } from "./log.js";
import { card, die, shortName } from "./pieces.js";
import { toolbar } from "./toolbar.js";

export function pick(send) {
  const row = toolbar("picks", neighbour);
  const caption = element("span", "caption");
  const senders = element("div", "senders");
  const node = element("div", "control pick", caption, row.node, senders);
  const pieceOf = new WeakMap();
  let pieces = [];
  let chosen = new Set();
  let offers = [];
  let least;
  let most;

  caption.ariaHidden = true; // It is the row's name.
  const isAtOnce = () => least === 1 && most === 1 && offers.length === 1;
  const inOrder = () => pieces.filter((piece) => chosen.has(piece));

  // Left and Right go by one, and round the ends. Up and Down go to the first of another suit.
  function neighbour(from, down, across) {
    const all = [...row.node.children];
    const suitOf = (made) => pieceOf.get(made)?.suit;
    const firsts = all.filter((made) => suitOf(made) !== suitOf(made.previousSibling));
    const byOne = across || firsts.length < 2;
    const stops = all.filter((made) => byOne || made === from || firsts.includes(made));
    return stops.at((stops.indexOf(from) + down + across) % stops.length);
  }

  function toggle(piece) {
    if (chosen.has(piece)) chosen.delete(piece);
    else if (most === 1) chosen = new Set([piece]);
    else if (chosen.size < most) chosen.add(piece);
    else addNotice(`You can choose only ${most}. Put one back first.`);
    draw();
  }

  function sendPieces(offer, some) {
    send(answered(offer, some.map((piece) => piece.value).join(" ")));
    startAfresh();
  }

  // Focus waits on the row, so that no press that was meant for the last move makes the next.
  function startAfresh() {
    if (holdsFocus(node)) row.node.focus();
    chosen = new Set();
    draw();
  }

  function makePiece({ image }) {
    const made = isAtOnce()
      ? guardedButton("", image, () => sendPieces(offers[0], [pieceOf.get(made)]))
      : button("", image, () => toggle(pieceOf.get(made)));
    made.ariaLabel = image.ariaLabel;
    image.ariaHidden = true;
    return made;
  }

  function fillPiece(made, piece) {
    pieceOf.set(made, piece);
    made.ariaPressed = isAtOnce() ? null : chosen.has(piece);
  }

  function fillSender(made, offer) {
    const lacking = least - chosen.size;
    const wanted = chosen.size ? `${lacking} more` : least < most ? `${least} to ${most}` : least;
    const deed = (nameOf, gap) =>
      lacking > 0
        ? `Choose ${wanted}`
        : `${capitalised(offer.command)} ${inOrder().map(nameOf).join(gap) || "none"}`;
    setText(made, deed((piece) => piece.short, " "));
    made.ariaLabel = deed((piece) => piece.image.ariaLabel, ", ");
    setAvailable(made, lacking <= 0);
  }

  function draw() {
    row.show(pieces, makePiece, fillPiece);
    const items = isAtOnce() ? [] : offers.map((offer) => ({ ...offer, key: offer.command }));
    const makeSender = (offer) => guardedButton("primary submit", "", () => sendPieces(offer, inOrder()));
    showList(senders, items, makeSender, fillSender);
  }

  function show(shape, latest) {
    offers = latest;
    ({ least, most } = shape);
    const all = [
      ...shape.dice.map((value) => ({ value, short: value, image: die(value) })),
      ...shape.cards.map((value) => ({ value, short: shortName(value), image: card(value), suit: value[1] })),
    ];
    // A button that only chose a piece is never the one that plays it.
    pieces = withKeys(all, ({ value }) => `${isAtOnce() ? "play" : "choose"} ${value}`);
    setText(caption, offers.map((offer) => offer.label).join(", or "));
    row.node.ariaLabel = caption.textContent;
    startAfresh();
  }

  // Pieces that are no longer on offer would mislead.
  function rest() {
    pieces = [];
    startAfresh();
  }

  return { node, show, rest };
}
