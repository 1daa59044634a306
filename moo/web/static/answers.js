// What the controls share: a field for a number, and the button that sends an answer.

import { guardedButton } from "./buttons.js";
import { element } from "./dom.js";
import { focusCommand } from "./focus.js";

export const answered = ({ command }, answer) => `${command} ${answer}`.trim();

export function numberField(label) {
  const field = element("input", "");
  return Object.assign(field, { type: "number", inputMode: "numeric", required: true, ariaLabel: label });
}

/** A form with a `submit` button, which Enter in any field presses. */
export function answerForm(className, send, ...parts) {
  const node = element("form", `control ${className}`, ...parts);
  const submit = guardedButton("primary submit", "", () => {
    if (!node.reportValidity()) return;
    send();
    if (document.activeElement.type === "text") focusCommand();
  });
  submit.type = "submit";
  node.append(submit);
  node.noValidate = true;
  node.addEventListener("submit", (event) => event.preventDefault());
  return { node, submit };
}

let groups = 0;

/** Radio buttons that are drawn as their contents. `choices` are `[label, content]`. */
export function radios(className, choices) {
  const name = `choice-${++groups}`;
  return choices.map(([label, content]) => {
    const input = Object.assign(element("input", ""), { type: "radio", name, ariaLabel: label });
    content.ariaHidden = true;
    return { input, node: element("label", `choice ${className}`, input, content) };
  });
}
