// A bid: a count, six faces, and one button that sends it. Only a legal bid can be chosen.

import { answered, answerForm, numberField, radios } from "./answers.js";
import { button } from "./buttons.js";
import { capitalised, element, setText } from "./dom.js";
import { die } from "./pieces.js";
import { speak } from "./speech.js";

const ONE = ["one", "two", "three", "four", "five", "six"];
const MANY = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export function countAndFace(send) {
  const field = numberField("Count");
  const faces = radios("face", MANY.map((word, index) => [capitalised(word), die(index + 1)]));
  const counter = element("div", "counter", stepper("\u2212", "Fewer", -1), field, stepper("+", "More", 1));
  const row = element("div", "faces", ...faces.map((face) => face.node));
  const sendIt = () => send(answered(offer, `${field.valueAsNumber} ${chosen() + 1}`));
  const { node, submit } = answerForm("bid", sendIt, counter, row);
  let offer;
  let least;
  let wanted; // The count that the player chose, which a face may force higher.

  const chosen = () => faces.findIndex((face) => face.input.checked);

  function stepper(sign, label, step) {
    const made = button("", sign, () => {
      wanted = Math.min(Math.max((field.valueAsNumber || 0) + step, least[chosen()]), field.max);
      settle();
      speak(submit.textContent);
    });
    made.ariaLabel = label;
    return made;
  }

  function settle() {
    field.min = least[chosen()];
    field.value = Math.min(Math.max(wanted, field.min), field.max);
    name();
  }

  function name() {
    const count = field.valueAsNumber;
    const bid = field.validity.valid ? `${count} ${(count === 1 ? ONE : MANY)[chosen()]}` : "\u2026";
    setText(submit, `${capitalised(offer.command)} ${bid}`);
  }

  row.addEventListener("change", settle);
  field.addEventListener("input", () => {
    wanted = field.valueAsNumber || 0;
    name();
  });

  function show(shape, offers) {
    [offer] = offers;
    ({ least } = shape);
    node.ariaLabel = capitalised(offer.command);
    field.max = shape.most;
    wanted = Math.min(...least.filter((count) => count !== null));
    faces.forEach((face, index) => (face.input.disabled = least[index] === null));
    faces[least.indexOf(wanted)].input.checked = true;
    settle();
  }

  return { node, show };
}
