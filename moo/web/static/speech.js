// What a screen reader says. Changes that a browser reports together are spoken in any order, so
// all that is to be said at one time is a single text node, and the next waits until it is told.

import { byId, element } from "./dom.js";

const GAP_MS = 250; // Chromium gathers changes for 150 ms.
const CATCH_UP_MS = 1000; // A busy Orca takes up a new text in the middle of the last.
const LONGEST_DRAW_MS = 1000; // A page that is out of sight is never drawn.
const AFTER_FOCUS_MS = 500; // A move of focus cuts off whatever is being said.
const KEPT_MS = 7000; // Then the copy goes, or it would clutter browse mode.
const REGIONS = 8;
const ENDS_A_SENTENCE = /[.!?:;,\u2026]["'\u201d\u2019)]*$/;

// Chromium says all of a region again when any of it changes, and Orca drops a region's event when
// a newer one waits. So each text has an empty region to itself, and they are used in turn.
const regions = Array.from({ length: REGIONS }, () => element("div", ""));
for (const region of regions) region.setAttribute("aria-live", "polite");
byId("speech").append(...regions);

let waiting = [];
let holds = 0;
let padded = false;
let hurry = () => {};

export function speak(...lines) {
  waiting.push(...lines.map((line) => line.trim()).filter(Boolean));
  setTimeout(say);
}

export function hush() {
  waiting = [];
  for (const region of regions) region.replaceChildren();
}

function say() {
  if (holds || !waiting.length) return;
  const text = waiting.map((line) => (ENDS_A_SENTENCE.test(line) ? line : `${line}.`)).join(" ");
  waiting = [];
  // The same words twice running would be taken for one event sent twice.
  padded = !padded;
  const copy = document.createTextNode(padded ? `${text}\u00a0` : text);
  regions[0].append(copy);
  setTimeout(() => copy.remove(), KEPT_MS);
  regions.push(regions.shift());
  regions[0].replaceChildren();
  holdUntil(afterDrawing(GAP_MS));
  holdUntil(Promise.race([after(CATCH_UP_MS), new Promise((done) => (hurry = done))]));
}

async function holdUntil(promise) {
  holds++;
  await promise;
  holds--;
  say();
}

const after = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// A busy browser tells a screen reader of nothing until it next draws the page.
async function afterDrawing(milliseconds) {
  const drawn = new Promise((done) => requestAnimationFrame(done));
  await Promise.race([drawn, after(LONGEST_DRAW_MS)]);
  await after(milliseconds);
}

document.addEventListener("focusin", () => holdUntil(afterDrawing(AFTER_FOCUS_MS)));
// Whoever presses something has done with the last text, and wants their answer at once.
for (const press of ["keydown", "click"]) document.addEventListener(press, () => hurry());
