// The file's games, fetched a page at a time and only while the list is open.
import type { GamePage, GameRow, PreviewView } from "../../../../server/src/protocol";
import type { Source } from "../../preview/messages";
import { element, onClick, showText, textElement } from "../dom";
import { act, send } from "./host";

const ROWS_ABOVE = 50;

const panel = element("games");
const rows = element("game-rows");
const box = element("search") as HTMLInputElement;

let place = { index: 0, count: 0 };
/** The file and version that the rows come from. */
let listed = "";
let [lastAsked, lastShown, matches] = [0, 0, 0];
let active: Element | null = null;
let opensFirstMatch = false;

/** How many matches stand above the first row. */
let skipped = 0;
/** The search that starts the list afresh. Any other adds a page at one end. */
let lastFresh = 0;

function requestPage(skip: number): void {
  send({ type: "search", id: ++lastAsked, query: box.value, skip });
}

/** Without a query, the list opens around the game on show. */
function search(): void {
  requestPage(box.value.trim() === "" ? Math.max(0, place.index - ROWS_ABOVE) : 0);
  lastFresh = lastAsked;
}

export function browse(isOpen: boolean): void {
  if (isOpen && place.count < 2) return;
  panel.hidden = !isOpen;
  element("browse").ariaExpanded = String(isOpen);
  if (!isOpen) return;
  box.focus();
  box.select();
  search();
}

function open(index: number): void {
  browse(false);
  element("moves").focus({ preventScroll: true });
  act({ type: "goToGame", index });
}

export function stepGame(step: number): void {
  const index = place.index + step;
  if (index < 0 || index >= place.count) return;
  // Counted here, so that quick presses add up.
  place.index = index;
  act({ type: "goToGame", index });
}

export function showGameNumber(view: PreviewView | null, { uri, version }: Source): void {
  place = view?.gameKey ? { index: view.index, count: view.count } : { index: 0, count: 0 };
  element("game-controls").hidden = place.count < 2;
  showText("game-number", `${(place.index + 1).toLocaleString()} / ${place.count.toLocaleString()}`);
  element("previous-game").ariaDisabled = String(place.index === 0);
  element("next-game").ariaDisabled = String(place.index === place.count - 1);
  if (place.count < 2) browse(false);
  else if (!panel.hidden && listed !== `${version} ${uri}`) search();
  listed = `${version} ${uri}`;
}

function activate(row: Element | null | undefined): void {
  if (!row) return;
  active?.removeAttribute("aria-selected");
  active = row;
  row.ariaSelected = "true";
  box.setAttribute("aria-activedescendant", row.id);
  row.scrollIntoView({ block: "nearest" });
}

function rowElement({ index, white, black, result, details }: GameRow): HTMLElement {
  const row = textElement("div", "", index === place.index ? "game shown" : "game");
  row.id = `game-${index}`;
  row.role = "option";
  row.append(
    textElement("span", String(index + 1), "number"),
    textElement("span", `${white} – ${black}`, "names"),
    textElement("span", result, "outcome"),
    textElement("span", details, "about"),
  );
  onClick(row, () => open(index));
  return row;
}

function addPage({ skip, rows: found }: GamePage): void {
  if (skip >= skipped) return rows.append(...found.map(rowElement));
  const fromEnd = rows.scrollHeight - rows.scrollTop;
  rows.prepend(...found.slice(0, skipped - skip).map(rowElement));
  rows.scrollTop = rows.scrollHeight - fromEnd;
  skipped = skip;
}

export function showGames(id: number, page: GamePage): void {
  if (id !== lastAsked) return;
  [lastShown, matches] = [id, page.matches];
  showText("matches", `${matches.toLocaleString()} ${matches === 1 ? "game" : "games"}`);
  if (id !== lastFresh) return addPage(page);
  skipped = page.skip;
  rows.replaceChildren(...page.rows.map(rowElement));
  active = null;
  const first = rows.querySelector(".shown") ?? rows.firstElementChild;
  first?.scrollIntoView({ block: "center" });
  activate(first);
  if (opensFirstMatch && page.rows.length > 0)
    open(box.value.trim() === "" ? place.index : page.rows[0].index);
  opensFirstMatch = false;
}

box.addEventListener("input", () => search());
box.addEventListener("keydown", (event) => {
  if (event.key === "ArrowDown") activate(active?.nextElementSibling);
  else if (event.key === "ArrowUp") activate(active?.previousElementSibling);
  else if (event.key === "Escape") {
    browse(false);
    element("browse").focus();
  } else if (event.key !== "Enter") return;
  // Enter may come before the answer to what was typed.
  else if (lastShown !== lastAsked) opensFirstMatch = true;
  else if (active instanceof HTMLElement) active.click();
  event.preventDefault();
});
rows.addEventListener("scroll", () => {
  const isNearEnd = rows.scrollTop + 2 * rows.clientHeight > rows.scrollHeight;
  if (lastShown !== lastAsked) return;
  if (isNearEnd && skipped + rows.childElementCount < matches) requestPage(skipped + rows.childElementCount);
  else if (rows.scrollTop < rows.clientHeight && skipped > 0) requestPage(Math.max(0, skipped - ROWS_ABOVE));
});
onClick("browse", () => browse(Boolean(panel.hidden)));
onClick("previous-game", () => stepGame(-1));
onClick("next-game", () => stepGame(1));
