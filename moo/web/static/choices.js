// What the buttons offer: the game's own moves if there are any, or else the likely next commands.

import { capitalised } from "./dom.js";

const quiet = (command, label = capitalised(command)) => ({ label, command, quiet: true });

const LOGINS = [
  { label: "Create a character", command: "create", unfinished: true },
  { label: "Log in", command: "connect", unfinished: true },
];
const STARTERS = ["tutorial", "games", "tables", "join", "look", "help"].map((word) => quiet(word));
const UNWATCH = quiet("unwatch", "Stop watching");

export const hasEnded = (table) => table.phase === "over" || table.phase === "stopped";

export function choices({ connected, asked, name, room, table }) {
  if (!connected || asked) return [];
  if (!name) return LOGINS;
  if (table && !hasEnded(table)) return table.phase === "joining" ? joining(table) : playing(table);
  const command = table?.adjourned ? "resume" : "rematch";
  const again = table?.you ? [{ label: capitalised(command), command }] : [];
  const exits = Object.keys(room?.exits ?? {}).map((exit) => quiet(`go ${exit}`, `Go: ${exit}`));
  return [...again, ...STARTERS, ...exits];
}

function joining(table) {
  if (!table.you) return [{ label: "Join", command: "join" }, UNWATCH];
  return [{ label: "Play", command: "play" }, quiet("add computer"), quiet("rules"), quiet("leave")];
}

function playing(table) {
  if (table.offers.length) return table.offers;
  const wayOut = table.still_in.includes(table.you) ? quiet("leave") : UNWATCH;
  return [quiet("status"), quiet("rules"), wayOut];
}
