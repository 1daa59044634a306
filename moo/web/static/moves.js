// The moves: plain buttons in fixed places, and above them whatever control an offer describes.

import { setAvailable, showButtons } from "./buttons.js";
import { countAndFace } from "./count_and_face.js";
import { byId, holdsFocus, showList, withKeys } from "./dom.js";
import { grid } from "./grid.js";
import { pick } from "./pick.js";
import { slider } from "./slider.js";
import { textAnswer } from "./text_answer.js";

// Each is given a function that sends a command, and returns `{ node, show(shape, offers) }`.
// It may have a `rest()` too, for when it stays on the page with nothing to ask.
const KINDS = { CountAndFace: countAndFace, Grid: grid, Pick: pick, Slider: slider, Text: textAnswer };

const area = byId("controls");
const controlOf = new WeakMap();

const verbOf = (text) => text.split(" ")[0].toLowerCase();

export function drawMoves({ places, plain, controls }, send) {
  showButtons(byId("plain"), inPlaces(places, plain), ({ command }) => send(command));
  showList(area, withIdle(controls), (control) => makeControl(control, send), fillControl);
}

/** In place of moves, when no game is running. */
export function drawChoices(choices, choose) {
  area.replaceChildren();
  showButtons(byId("plain"), choices, choose);
}

function inPlaces(places, offers) {
  const left = [...offers];
  const placed = places.map((label) => {
    const index = left.findIndex((offer) => verbOf(offer.command) === verbOf(label));
    const offer = index < 0 ? { label } : left.splice(index, 1)[0];
    return { ...offer, key: `place ${label}` };
  });
  return [...placed, ...left].map((choice) => ({ ...choice, primary: true }));
}

// With nothing to ask, the last controls stay, dimmed, so that the table keeps its size. So does
// one that has focus, beside any others.
function withIdle(controls) {
  const all = withKeys(controls, (control) => control.kind);
  [...area.children].forEach((node, place) => {
    const { key } = node.dataset;
    const stays = !controls.length || holdsFocus(node);
    if (stays && !all.some((control) => control.key === key)) all.splice(place, 0, { key });
  });
  return all;
}

function makeControl({ kind }, send) {
  const control = KINDS[kind](send);
  controlOf.set(control.node, control);
  return control.node;
}

function fillControl(node, { shape, offers }) {
  const control = controlOf.get(node);
  const asked = offers && JSON.stringify([shape, offers]);
  if (asked === control.asked) return;
  control.asked = asked;
  setAvailable(node, Boolean(asked));
  // Each new question starts afresh, so that last turn's All in is never one press away.
  if (asked) control.show(shape, offers);
  else control.rest?.();
}
