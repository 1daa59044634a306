// Spots laid out in rows and columns, as on a roulette felt. Several offers are its chips.

import { answered, radios } from "./answers.js";
import { guardedButton } from "./buttons.js";
import { capitalised, element, figure, redraw, setText, withKeys } from "./dom.js";
import { toolbar } from "./toolbar.js";

const LONGEST_SIGN = 6; // Any longer, and a spot holds words.

export function grid(send) {
  const caption = element("span", "caption");
  const rack = element("div", "rack");
  const { node: felt, show: showSpots } = toolbar("spots", neighbour);
  const node = element("div", "control grid", caption, felt, rack);
  const spotOf = new WeakMap();
  let offers = [];
  let chips = [];

  node.role = "group";
  caption.ariaHidden = true;
  const chosen = () => offers[Math.max(chips.findIndex((chip) => chip.input.checked), 0)];

  function showChips(latest) {
    const labels = (all) => all.map((offer) => offer.label).join();
    const was = chosen()?.label;
    if (labels(latest) !== labels(offers)) {
      const chip = ({ label }) => [label, element("span", "", label.split(" ").at(-1))];
      chips = latest.length > 1 ? radios("chip", latest.map(chip)) : [];
      rack.replaceChildren(...chips.map((each) => each.node));
      const place = latest.findIndex((offer) => offer.label === was);
      if (chips.length) chips[Math.max(place, 0)].input.checked = true;
    }
    offers = latest;
  }

  function makeSpot() {
    const made = guardedButton("", "", () => send(answered(chosen(), spotOf.get(made).answer)));
    return made;
  }

  function fillSpot(made, spot) {
    const { answer, label, row, column, width, height, colour, chips: staked } = spot;
    spotOf.set(made, spot);
    made.className = colour;
    made.style.gridArea = `${row} / ${column} / span ${height} / span ${width}`;
    made.ariaLabel = spokenName(spot);
    redraw(made, [label || answer, staked], ([text]) => [
      text,
      ...(staked ? [element("span", "staked", figure(staked))] : []),
    ]);
  }

  function covering(row, column) {
    return [...felt.children].find((made) => {
      const spot = spotOf.get(made);
      const within = (place, start, size) => place >= start && place < start + size;
      return within(row, spot.row, spot.height) && within(column, spot.column, spot.width);
    });
  }

  function neighbour(from, down, across) {
    const { row, column } = spotOf.get(from);
    const reach = Array.from({ length: felt.dataset.span }, (_, steps) => steps + 1);
    const ahead = reach.map((steps) => covering(row + down * steps, column + across * steps));
    const beside = across > 0 ? from.nextSibling : from.previousSibling;
    return ahead.find((made) => made && made !== from) ?? (across ? beside : null);
  }

  function show({ rows, columns, spots }, latest) {
    const inWords = spots.some(({ answer, label }) => (label || answer).length > LONGEST_SIGN);
    felt.classList.toggle("words", inWords);
    const isBare = spots.every(({ label }) => !label);
    setText(caption, (inWords || isBare) && latest.length === 1 ? latest[0].label : "");
    showChips(latest);
    node.ariaLabel = capitalised(latest[0].command.split(" ")[0]);
    felt.ariaLabel = "Choose with the arrow keys";
    felt.dataset.span = Math.max(rows, columns);
    felt.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, minmax(0, 1fr))`;
    showSpots(withKeys(spots, (spot) => spot.answer), makeSpot, fillSpot);
  }

  // Words are about the turn that has passed, such as what its dice would score.
  const rest = () => felt.classList.contains("words") && showSpots([]);

  return { node, show, rest };
}

function spokenName({ answer, label, colour, chips }) {
  const saysIt = label.toLowerCase().startsWith(answer);
  const names = new Set([label.toLowerCase() === answer ? answer : label, !saysIt && answer, colour]);
  return [...names, chips && `${figure(chips)} on it`].filter(Boolean).join(", ");
}
