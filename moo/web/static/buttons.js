// Buttons, and rows of them that can be redrawn without taking focus from anyone.

import { element, setText, showList } from "./dom.js";
import { wasMeant } from "./presses.js";

// Not `disabled`, which would throw focus to the page in silence.
export const setAvailable = (control, available) => (control.ariaDisabled = available ? null : true);

export const isAvailable = (control) => !control.closest('[aria-disabled="true"]');

/** For a button that sends nothing, and so may be pressed as fast as one likes. */
export function button(className, label, action) {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", (event) => isAvailable(made) && action(event));
  return made;
}

export const guardedButton = (className, label, action) =>
  button(className, label, (event) => wasMeant(event) && action());

const choiceOf = new WeakMap();

/**
 * A choice is `{ label, command, primary, spoken, key }`, and one with no command is dimmed.
 * Without a `key` a button lasts as long as its command, so none turns into another.
 */
export function showButtons(row, choices, choose) {
  showList(
    row,
    choices.map((choice) => ({ key: choice.command, ...choice, choose })),
    () => {
      const made = guardedButton("", "", () => choiceOf.get(made).choose(choiceOf.get(made)));
      return made;
    },
    (made, choice) => {
      choiceOf.set(made, choice);
      setText(made, choice.label);
      made.ariaLabel = choice.spoken ?? null;
      made.classList.toggle("primary", Boolean(choice.primary));
      setAvailable(made, Boolean(choice.command));
    },
  );
}
