// The command line. It is one element throughout, so focus stays when it becomes a password field.

import { byId, setText } from "./dom.js";
import { turnPage } from "./log.js";

const MOST_REMEMBERED = 200;

const form = byId("entry");
const field = byId("command");
const history = [];
let stepsBack = 0;
let draft = "";

const isHidden = () => field.type === "password";

/** The listener is given the line, and whether it was typed as a password. */
export function onEntry(listener) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = field.value;
    field.value = "";
    stepsBack = 0;
    listener(line, isHidden());
  });
}

export function remember(line) {
  if (line !== history[0]) history.unshift(line);
  history.splice(MOST_REMEMBERED);
  stepsBack = 0;
}

export function hideInput(hidden) {
  if (hidden === isHidden()) return;
  if (!hidden) field.value = ""; // Half a password must not come into view.
  field.type = hidden ? "password" : "text";
  field.autocomplete = hidden ? "current-password" : "off";
  setText(field.labels[0], hidden ? "Password" : "Command");
}

export function offerReconnect(offered) {
  setText(form.querySelector("button"), offered ? "Reconnect" : "Send");
}

export function startLine(text) {
  hideInput(false);
  field.value = text;
  field.focus();
}

function recall(steps) {
  const wanted = stepsBack + steps;
  if (isHidden() || wanted < 0 || wanted > history.length) return;
  if (stepsBack === 0) draft = field.value;
  stepsBack = wanted;
  field.value = wanted ? history[wanted - 1] : draft;
}

const KEYS = {
  ArrowUp: () => recall(1),
  ArrowDown: () => recall(-1),
  PageUp: () => turnPage(-1),
  PageDown: () => turnPage(1),
};

field.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.isComposing || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
});
