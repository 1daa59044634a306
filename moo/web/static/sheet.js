// The score sheet, as a table with a column for each seat.

import { byId, element, figure, setText, showList, withKeys } from "./dom.js";

/** Cells are changed where they stand, so that a reader's place in the table is kept. */
export function drawSheet(labels, seats) {
  const columns = seats.filter((seat) => seat.sheet).map((seat) => ({ ...seat, key: `seat ${seat.name}` }));
  const isWanted = labels.length > 0 && columns.length > 0;
  if (!isWanted) byId("sheet").togglePopover(false);
  byId("sheet").hidden = byId("sheet-button").hidden = !isWanted;

  const names = columns.map((seat) => ({ ...seat, scope: "col", text: seat.you ? "You" : seat.name }));
  showCells(byId("sheet-names"), { scope: "col", text: "Score" }, names);

  const rows = withKeys(labels.map((label, row) => ({ label, row })), ({ label }) => label);
  const fillRow = (made, { label, row }) => {
    const cells = columns.map((seat) => ({ ...seat, text: written(seat.sheet[row]) }));
    showCells(made, { scope: "row", text: label }, cells);
  };
  showList(byId("sheet-rows"), rows, () => element("tr", ""), fillRow);
}

const written = (number) => (typeof number === "number" ? figure(number) : "");

function showCells(row, first, rest) {
  const make = ({ scope }) => (scope ? Object.assign(element("th", ""), { scope }) : element("td", ""));
  showList(row, [{ ...first, key: "first" }, ...rest], make, (cell, { text, turn }) => {
    setText(cell, text);
    cell.classList.toggle("turn", Boolean(turn));
  });
}

// Open, it would hide whatever has focus, and the answer to what is typed.
document.addEventListener("focusin", ({ target }) => {
  if (!target.closest("#sheet, #sheet-button, #command")) byId("sheet").togglePopover(false);
});
// The command line is not hidden, so it can wait for a key. If the sheet went as focus got there,
// Orca would stay in browse mode, and take what is typed for its own keys.
byId("command").addEventListener("keydown", () => byId("sheet").togglePopover(false));
