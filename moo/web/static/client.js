// Joins the parts: what is sent to the server, and what becomes of its answers.

import { post } from "./account.js";
import { Connection } from "./connection.js";
import { byId, setText } from "./dom.js";
import { forgetHistory, onEntry, remember, setProgramming } from "./entry.js";
import { currentView, onForms, showView } from "./forms.js";
import { listenForKeys } from "./keys.js";
import { addLines, addNotice, addTyped, clearLog, goToEnd } from "./log.js";
import { pieces } from "./pieces.js";
import { drawing, forget, known, PACKAGES } from "./play.js";
import { letGo } from "./round_end.js";
import { hush, speak } from "./speech.js";

const SIGN_OUT_RETRY_MS = 5000;

const connection = new Connection({ frame, lost, ended });
const update = drawing({ press, move });
const unanswered = new Map(); // How each line was sent, by its number: typed, pressed or asked.
let quitting = false;
let count = 0;
let failure = ""; // Why the first connection has not been made, as last told.

function send(text, how, seen) {
  if (!connection.isUp) {
    addNotice("You are not connected, so that was not sent.");
    connection.check();
    return false;
  }
  unanswered.set(++count, how);
  connection.send({ text, number: count, seen, typed: how === "typed" });
  return true;
}

// One at a time: until the answer comes, the buttons show a state that has passed.
function press(command, seen) {
  if (![...unanswered.values()].includes("pressed")) return send(command, "pressed", seen);
  addNotice("The last press has not been answered yet, so this one did nothing.");
  return false;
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
}

// Only the server knows which lines are commands, so nothing typed is shown or kept until it says.
function receipt({ number, shown, programming = false }) {
  setProgramming(programming);
  const how = unanswered.get(number);
  for (const each of unanswered.keys()) if (each <= number) unanswered.delete(each);
  quitting &&= unanswered.size > 0;
  if (how === "asked") return;
  if (shown) addTyped(shown);
  if (shown && how === "typed") remember(shown);
  goToEnd();
}

function lost(why) {
  if (quitting) return signOut();
  const doubt = unanswered.size ? " Your last command may not have arrived, and is not sent again." : "";
  unanswered.clear();
  setProgramming(false);
  if (!known.name) {
    // The command line stays, with its focus: see `connect`.
    const text = `${why || "The server cannot be reached."} Trying again\u2026`;
    if (text !== failure) update(() => addNotice(text));
    failure = text;
  } else if (known.online) {
    update(() => (known.online = false));
    addNotice(`The connection is lost. Trying again.${doubt}`);
  }
}

function showProgress(text) {
  if (byId("connecting").textContent !== text) speak(text);
  setText(byId("connecting"), text);
}

function ended(ending, farewell) {
  clean();
  showView(ending === "elsewhere" ? ending : "sign-in", { notice: farewell });
  if (ending === "quit") post("sign-out"); // To be rid of the cookie.
}

// Not by the socket, which may be dead unnoticed: the player must not be brought back afterwards.
async function signOut() {
  connection.stop();
  clean();
  setText(byId("connecting"), "Signing out\u2026");
  showView("connecting");
  while ((await post("sign-out", [], SIGN_OUT_RETRY_MS)).problem) {
    showProgress("You are not signed out yet, because the server cannot be reached. Trying again\u2026");
    await new Promise((resolve) => setTimeout(resolve, SIGN_OUT_RETRY_MS));
  }
  showView("sign-in", { notice: "You are signed out." });
}

// The socket may have said so first.
function deleted() {
  if (currentView() === "sign-in") return;
  connection.stop();
  ended("signed-out", `${known.name} is deleted. Goodbye.`);
}

function clean() {
  quitting = false;
  unanswered.clear();
  clearLog();
  forgetHistory();
  setProgramming(false);
  hush();
  update(forget);
}

// Straight to the command line. If focus fell to the page meanwhile, a busy Orca would get there in
// silence, still in browse mode, and take what is typed for its own keys.
function connect(options) {
  failure = ""; // So that a failure is spoken, even one like the last.
  showView("play");
  connection.start(options);
}

onForms((form) => {
  if (form === "password" || form === "reset") showView("play");
  else if (form === "delete") deleted();
  else connect({ isNew: form === "create" });
});

onEntry((line) => {
  // At once, so that a password typed ahead on a slow link lands in the form.
  if (/^\s*@password\b/i.test(line)) showView("password", { name: known.name });
  if (/^\s*@delete\s+me\.?(\s|$)/i.test(line)) showView("delete", { name: known.name });
  quitting ||= /^\s*@?quit\W*$/i.test(line);
  if (quitting && !connection.isUp) signOut();
  return currentView() !== "play" || send(line, "typed");
});

listenForKeys((command) => send(command, "asked"));

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => showView(opener.dataset.opens, { name: known.name }));
}
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && ["password", "reset", "delete"].includes(currentView())) showView("play");
});
byId("play-here").addEventListener("click", () => connect());
byId("retry").addEventListener("click", () => connection.check());
byId("sounds").addEventListener("change", ({ target }) => {
  if (!send(target.checked ? "@sounds on" : "@sounds off", "asked")) target.checked = !target.checked;
});
byId("sign-out").addEventListener("click", signOut);

byId("still-life").append(...pieces({ dice: [5, 2], cards: ["As", "Kh"] }));
if (currentView() === "connecting") connect();
