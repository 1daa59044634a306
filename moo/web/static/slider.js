// An amount: a slider, presets that move it, and one button that sends it.

import { answered, answerForm, numberField } from "./answers.js";
import { button } from "./buttons.js";
import { capitalised, element, figure, setText, showList } from "./dom.js";
import { speak } from "./speech.js";

export function slider(send) {
  const presets = element("div", "presets");
  const range = Object.assign(element("input", ""), { type: "range", ariaLabel: "Amount" });
  const field = numberField("Exact amount");
  const sendIt = () => send(answered(offer, field.valueAsNumber));
  const { node, submit } = answerForm("slider", sendIt, presets, range, field);
  let offer;

  function set(amount) {
    range.value = field.value = amount;
    name();
  }

  function name() {
    const amount = field.validity.valid ? figure(field.valueAsNumber) : "\u2026";
    setText(submit, `${capitalised(offer.command)} ${amount}`);
  }

  function makePreset({ key }) {
    const made = button("", key, () => {
      set(made.value);
      speak(submit.textContent);
    });
    return made;
  }

  range.addEventListener("input", () => set(range.value));
  field.addEventListener("input", () => {
    if (field.validity.valid) range.value = field.value;
    name();
  });

  function show(shape, offers) {
    [offer] = offers;
    node.ariaLabel = capitalised(offer.command);
    for (const input of [range, field]) Object.assign(input, { min: shape.least, max: shape.most });
    const items = shape.presets.map(([key, amount]) => ({ key, amount }));
    showList(presets, items, makePreset, (made, { key, amount }) => {
      made.value = amount;
      made.ariaLabel = `${key}, ${figure(amount)}`;
    });
    set(shape.least);
  }

  return { node, show };
}
