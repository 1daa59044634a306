// What a screen reader says. Changes that a browser reports together are spoken in any order, so
// all that is to be said at one time is a single text node, and the next waits until it is told.

import { byId, element } from "./dom.js";

const GAP_MS = 250; // Chromium gathers changes for 150 ms.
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
  hold(GAP_MS);
}

// Counted from when the page is next drawn, as a busy browser tells of nothing until then.
async function hold(milliseconds) {
  holds++;
  await new Promise((drawn) => {
    requestAnimationFrame(() => setTimeout(drawn));
    setTimeout(drawn, LONGEST_DRAW_MS);
  });
  await new Promise((passed) => setTimeout(passed, milliseconds));
  holds--;
  say();
}

document.addEventListener("focusin", () => hold(AFTER_FOCUS_MS));
