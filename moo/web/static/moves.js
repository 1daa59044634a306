// The moves: plain buttons in fixed places, and above them whatever control an offer describes.

import { setAvailable, showButtons } from "./buttons.js";
import { countAndFace } from "./count_and_face.js";
import { byId, showList } from "./dom.js";
import { grid } from "./grid.js";
import { slider } from "./slider.js";
import { textAnswer } from "./text_answer.js";

// Each is given a function that sends a command, and returns `{ node, show(shape, offers) }`.
const KINDS = { CountAndFace: countAndFace, Grid: grid, Slider: slider, Text: textAnswer };

const area = byId("controls");
const controlOf = new WeakMap();

const verbOf = (text) => text.split(" ")[0].toLowerCase();

export function drawMoves({ places, plain, controls }, send) {
  showButtons(byId("plain"), inPlaces(places, plain), ({ command }) => send(command));
  // With nothing to ask, the last control stays, dimmed, so that the table keeps its size.
  if (controls.length) drawControls(controls, send);
  for (const node of area.children) setAvailable(node, controls.length > 0);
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

function drawControls(controls, send) {
  showList(
    area,
    controls.map((control, place) => ({ ...control, key: `${control.kind} ${place}` })),
    ({ kind }) => {
      const control = KINDS[kind](send);
      controlOf.set(control.node, control);
      return control.node;
    },
    (node, { shape, offers }) => {
      const control = controlOf.get(node);
      const asked = JSON.stringify([shape, offers]);
      // Each new question starts afresh, so that last turn's All in is never one press away.
      if (asked !== control.asked || node.ariaDisabled) control.show(shape, offers);
      control.asked = asked;
    },
  );
}
