// Spots laid out in rows and columns, as on a roulette felt. Several offers are its chips.

import { answered, radios } from "./answers.js";
import { guardedButton } from "./buttons.js";
import { capitalised, element, figure, redraw, showList } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function grid(send) {
  const rack = element("div", "rack");
  const felt = element("div", "spots");
  const node = element("div", "control grid", felt, rack);
  const spotOf = new WeakMap();
  let offers = [];
  let chips = [];

  node.role = "group";
  felt.role = "toolbar"; // One stop for Tab, and the arrows within it.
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
    made.tabIndex = -1;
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

  felt.addEventListener("keydown", (event) => {
    if (event.altKey || !(event.key in ARROWS)) return;
    event.preventDefault();
    const [down, across] = ARROWS[event.key];
    const { row, column } = spotOf.get(event.target);
    const reach = Array.from({ length: felt.dataset.span }, (_, steps) => steps + 1);
    const ahead = reach.map((steps) => covering(row + down * steps, column + across * steps));
    const beside = across > 0 ? event.target.nextSibling : event.target.previousSibling;
    (ahead.find((made) => made && made !== event.target) ?? (across ? beside : null))?.focus();
  });
  felt.addEventListener("focusin", ({ target }) => {
    for (const made of felt.children) made.tabIndex = made === target ? 0 : -1;
  });

  function show({ rows, columns, spots }, latest) {
    showChips(latest);
    node.ariaLabel = capitalised(latest[0].command.split(" ")[0]);
    felt.ariaLabel = "Choose with the arrow keys";
    felt.dataset.span = Math.max(rows, columns);
    felt.style.gridTemplate = `repeat(${rows}, 1fr) / repeat(${columns}, minmax(0, 1fr))`;
    const items = spots.map((spot) => ({ ...spot, key: `${spot.row} ${spot.column}` }));
    showList(felt, items, makeSpot, fillSpot);
    if (spots.length && !felt.querySelector('[tabindex="0"]')) felt.firstChild.tabIndex = 0;
  }

  return { node, show };
}

function spokenName({ answer, label, colour, chips }) {
  const same = !label || label.toLowerCase() === answer;
  const names = new Set([same ? answer : label, same ? "" : answer, colour]);
  return [...names, chips && `${figure(chips)} on it`].filter(Boolean).join(", ");
}
