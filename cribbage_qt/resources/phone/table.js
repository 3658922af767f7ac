// Draws the table as the computer describes it.

/** @import {Seat, Table} from "./parts.js" */
import { drawControls, step } from "./controls.js";
import { art, fill, lay, make, part, picture, say } from "./parts.js";

/** @type {Table | null} */
let shown = null;
let wasDue = false;

/** @param {Table} table */
export function draw(table) {
  if (shown && shown.art.join() !== table.art.join()) {
    for (const id of ["hand", "laid", "deck"]) part(id).replaceChildren();
  }
  shown = table;
  const { body } = document;
  const roomy = Math.min(screen.width, screen.height) >= 600;
  const whole =
    (localStorage.getItem("look") ?? (table.alone || roomy ? "table" : "hand")) === "table";
  body.dataset.look = whole ? "table" : "hand";
  body.dataset.ask = table.ask?.kind ?? "";
  body.dataset.moment = String(table.moment);
  body.classList.toggle("showing", table.shown.length > 0 || Boolean(table.result));
  body.classList.toggle("over", Boolean(table.result));
  body.style.setProperty("--felt", table.felt);
  body.style.setProperty("--glow", table.glow);
  say("look", whole ? "Hand" : "Table");
  drawBoard(table);
  fill(part("seats"), [table.seats, table.art], () => table.seats.map(plate));
  part("seats").dataset.seats = String(table.seats.length);
  drawMiddle(table);
  say("headline", table.headline);
  say("prompt", table.note || table.prompt);
  part("words").classList.toggle("long", Boolean(table.note));
  drawControls(table);
  for (const card of part("table").querySelectorAll(".card")) {
    card.classList.toggle(
      "lit",
      card instanceof HTMLElement && table.lit.includes(card.dataset.card ?? ""),
    );
  }
  nudge(table);
}

/** @param {Seat} seat */
function plate(seat) {
  const face = art[`face ${seat.seat}`] ? [picture(`face ${seat.seat}`)] : [];
  const score = make("b", "score", picture(`peg ${seat.side}`), String(seat.score));
  const tags = [make("i", "jump", seat.jump), make("i", "role", seat.role)];
  const held = make("div", "held", ...seat.cards.map(picture));
  const words = make("div", "about", make("bdi", "name", seat.name), score);
  return make("div", seat.turn ? "plate turn" : "plate", ...face, words, held, ...tags);
}

/** The peg that is not where it was is the one that moves, and so it leaps over the other. */
function drawBoard(/** @type {Table} */ table) {
  const board = part("board");
  if (board.dataset.art !== table.art[1]) {
    board.dataset.art = table.art[1];
    /** @type {HTMLImageElement} */ (part("wood")).src = art.board ?? "";
    board.replaceChildren(part("wood"));
  }
  for (const { side, pegs } of new Map(table.seats.map((seat) => [seat.side, seat])).values()) {
    const own = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(`.side-${side}`)]);
    while (own.length < pegs.length) {
      own.push(board.appendChild(make("span", `peg side-${side}`, picture(`peg ${side}`))));
    }
    if (own[1]?.dataset.at === String(pegs[0]) || own[0]?.dataset.at === String(pegs[1]))
      own.reverse();
    own.forEach((peg, n) => {
      const [x, y] = pegs[n] ?? [0, 0];
      if (
        peg.dataset.at &&
        peg.dataset.at !== String([x, y]) &&
        !matchMedia("(prefers-reduced-motion)").matches
      ) {
        peg.firstElementChild?.animate(
          { transform: ["none", "translateY(-110%) scale(1.4)", "none"] },
          500,
        );
      }
      peg.dataset.at = String([x, y]);
      peg.style.left = `${x}%`;
      peg.style.top = `${y}%`;
    });
  }
}

/** @param {Table} table */
function drawMiddle(table) {
  lay(part("deck"), [table.starter || "back"]);
  const laid = [...table.spent, ...table.pile];
  const cards = lay(part("laid"), table.shown.length ? table.shown : laid.map((one) => one.card));
  cards.forEach((card, n) => {
    const one = table.shown.length ? undefined : laid[n];
    card.classList.toggle("spent", Boolean(one) && n < table.spent.length);
    card.classList.toggle("mine", Boolean(one?.mine));
    card.dataset.by = one && n >= table.spent.length ? one.by : "";
  });
  say("count-title", table.countTitle);
  say("count", table.count);
  say("crib", table.shown.length ? "" : [table.crib, table.standing].filter(Boolean).join("\n"));
}

/** When the others are waiting for this player. */
function nudge(/** @type {Table} */ table) {
  const due = table.ask?.kind === "cards" || table.ask?.kind === "total";
  if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 60, 70]);
  wasDue = due;
  document.body.classList.toggle("due", due);
  document.title = due ? "● Your turn" : "Cribbage";
}

part("look").addEventListener("click", () => {
  localStorage.setItem("look", document.body.dataset.look === "table" ? "hand" : "table");
  if (shown) draw(shown);
});
for (const id of ["middle", "words", "board"]) {
  part(id).addEventListener("click", () => shown?.ask || step("hurry"));
}
