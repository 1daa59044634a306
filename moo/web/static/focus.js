// Where focus goes. It only ever moves to a named control, which a screen reader then says.

import { byId, isShown } from "./dom.js";

const command = byId("command");

export const focusCommand = () => command.focus();

/** Make changes to the page. Focus that they take from under someone goes to the command line. */
export function keepingFocus(change) {
  const held = document.activeElement;
  change();
  if (held === document.body || held === document.activeElement && isShown(held)) return;
  if (document.activeElement === document.body || !isShown(document.activeElement)) {
    (isShown(held) ? held : command).focus();
  }
}

// A click or a tap presses a button and leaves the caret, and a phone's keyboard, as they were.
byId("play").addEventListener("mousedown", (event) => {
  if (event.target.closest("button, [role=toolbar]")) event.preventDefault();
});

// Words go to the command line wherever they are typed, so an amount's field never swallows talk.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !isShown(command)) return;
  const belongsThere = target.type === "text" || (target.type === "number" && /\d/.test(key));
  if (key.length === 1 && key !== " " && !belongsThere) focusCommand();
});
