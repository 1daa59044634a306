// Joins the parts: what is sent to the server, and what becomes of its answers.

import { post } from "./account.js";
import { Connection } from "./connection.js";
import { byId, setText } from "./dom.js";
import { forgetHistory, onEntry, remember } from "./entry.js";
import { currentView, onForms, showView } from "./forms.js";
import { listenForKeys } from "./keys.js";
import { addLines, addNotice, addTyped, clearLog, goToEnd } from "./log.js";
import { pieces } from "./pieces.js";
import { drawing, forget, known, PACKAGES } from "./play.js";
import { letGo } from "./round_end.js";
import { hush, speak } from "./speech.js";

const SIGNED_OUT = "You have been signed out. Please sign in again.";

const connection = new Connection({ frame, lost, ended });
const update = drawing({ press, move });
const unanswered = new Map(); // How each line was sent, by its number: typed, pressed or asked.
let count = 0;

function send(text, how, seen) {
  if (!connection.isUp) {
    addNotice("You are not connected, so that was not sent.");
    connection.check();
    return false;
  }
  unanswered.set(++count, how);
  connection.send({ text, number: count, seen });
  return true;
}

// One at a time: until the answer comes, the buttons show a state that has passed.
function press(command, seen) {
  return ![...unanswered.values()].includes("pressed") && send(command, "pressed", seen);
}

function move(command) {
  press(command, [known.table.board, known.table.step]);
}

function frame(messages) {
  const dataOf = (name) => messages.find((message) => message.package === name)?.data;
  if (!known.online) arrive(dataOf("Char.Status").name);
  const lines = messages.flatMap(({ line, prompt }) =>
    prompt ? { text: prompt, kind: "prompt" } : line ? { text: line } : [],
  );
  update(() => {
    if (dataOf("Page.Done")) receipt(dataOf("Page.Done"));
    if (dataOf("Page.Done") && dataOf("Table.State")) letGo();
    addLines(lines);
    for (const message of messages) PACKAGES[message.package]?.(message.data);
  });
  const asked = dataOf("Page.Form");
  if (asked) showView(asked.form, { name: asked.name ?? known.name });
}

function arrive(name) {
  if (name !== known.name) clean();
  // All else is sent again. A game that ended meanwhile is told in words.
  Object.assign(known, { online: true, table: null });
  if (currentView() === "connecting") showView("play");
}

// Only the server knows which lines are commands, so nothing typed is shown or kept until it says.
function receipt({ number, shown }) {
  const how = unanswered.get(number);
  for (const each of unanswered.keys()) if (each <= number) unanswered.delete(each);
  if (how === "asked") return;
  if (shown) addTyped(shown);
  if (shown && how === "typed") remember(shown);
  goToEnd();
}

function lost(why) {
  const doubt = unanswered.size ? " Your last command may not have arrived, and is not sent again." : "";
  unanswered.clear();
  if (currentView() === "connecting") {
    const text = `${why || "The server cannot be reached."} Trying again\u2026`;
    if (byId("connecting").textContent !== text) speak(text);
    setText(byId("connecting"), text);
  } else if (known.online) {
    update(() => (known.online = false));
    addNotice(`The connection is lost. Trying again.${doubt}`);
  }
}

function ended(ending, farewell) {
  clean();
  showView(ending === "elsewhere" ? ending : "sign-in", { notice: farewell || SIGNED_OUT });
  if (ending === "signed-out" && farewell) post("renew"); // Clears a cookie that is of no more use.
}

function clean() {
  unanswered.clear();
  clearLog();
  forgetHistory();
  hush();
  update(forget);
}

function connect(options) {
  setText(byId("connecting"), "Connecting\u2026");
  showView("connecting");
  connection.start(options);
}

onForms((form) => {
  if (form === "password" || form === "reset") showView("play");
  else connect({ isNew: form === "create" });
});

onEntry((line) => {
  // At once, so that a password typed ahead on a slow link lands in the form.
  if (/^\s*@password\b/i.test(line)) showView("password", { name: known.name });
  return currentView() === "password" || send(line, "typed");
});

listenForKeys((command) => send(command, "asked"));

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => showView(opener.dataset.opens, { name: known.name }));
}
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && ["password", "reset"].includes(currentView())) showView("play");
});
byId("play-here").addEventListener("click", () => connect());
byId("retry").addEventListener("click", () => connection.check());
byId("sounds").addEventListener("change", ({ target }) => {
  if (!send(target.checked ? "@sounds on" : "@sounds off", "asked")) target.checked = !target.checked;
});
byId("sign-out").addEventListener("click", async () => {
  if (connection.isUp) return send("quit", "asked");
  const { problem } = await post("sign-out");
  if (problem) return addNotice(`You are still signed in. ${problem}`);
  connection.stop();
  ended("signed-out", "Goodbye.");
});

byId("still-life").append(...pieces({ dice: [5, 2], cards: ["As", "Kh"] }));
if (currentView() === "connecting") connection.start();
