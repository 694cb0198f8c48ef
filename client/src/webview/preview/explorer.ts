// The moves and games that the workspace has from the board's position.
import type { ExplorerGame, ExplorerView, MoveCount } from "../../../../server/src/protocol";
import type { Source, ViewUpdate } from "../../preview/messages";
import { element, onClick, showText, textElement } from "../dom";
import { actAt, send } from "./host";

const body = element("explorer-body");
/** In per cent. A narrower part of the bar has no room for its number. */
const NARROWEST_LABEL = 16;

let shown = "";
let source: Source | undefined;
let canPlay = false;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

function resultBar({ white, draws, black }: MoveCount): HTMLElement {
  const bar = textElement("span", "", "bar");
  const finished = white + draws + black;
  for (const [name, count] of Object.entries({ white, draws, black })) {
    if (count === 0) continue;
    const share = Math.round((100 * count) / finished);
    const part = textElement("span", share < NARROWEST_LABEL ? "" : `${share}%`, name);
    part.style.flexGrow = String(count);
    bar.append(part);
  }
  return bar;
}

function moveRow(move: MoveCount): HTMLElement {
  const { san, games, white, draws, black } = move;
  const row = textElement("button", "", "explored");
  row.title = `${san}: ${counted(games, "game")}. White won ${white}, Black won ${black}, and ${draws} drawn.`;
  row.ariaLabel = row.title;
  row.append(
    textElement("span", san, "san"),
    textElement("span", games.toLocaleString(), "count"),
    resultBar(move),
  );
  // The list may lag behind the board, so the move is for the place that the list was made for.
  onClick(row, () => canPlay && actAt(source, { type: "play", san }));
  return row;
}

function gameRow({ uri, position, title, details, result, san = "" }: ExplorerGame): HTMLElement {
  const row = textElement("button", "", "found");
  row.title = `${title}\n${details}`;
  row.append(
    textElement("span", title, "names"),
    textElement("span", result, "outcome"),
    textElement("span", details, "about"),
    textElement("span", san, "san"),
  );
  onClick(row, () => send({ type: "openGame", uri, position }));
  return row;
}

function statusOf({ isComplete, percent, gameCount }: ExplorerView): string {
  if (!isComplete) return percent === undefined ? "Indexing…" : `Indexing… ${percent}%`;
  return gameCount > 0 ? counted(gameCount, "other game") : "";
}

function noteOn(view: ExplorerView | null): string {
  if (!view) return "There is no position here.";
  const more = view.gameCount - view.games.length;
  const isEmpty = view.isComplete && view.gameCount === 0;
  return [
    more > 0 && `And ${more.toLocaleString()} more.`,
    isEmpty && "No other game has this position.",
    view.notice,
  ]
    .filter(Boolean)
    .join(" ");
}

export function showExplored(view: ExplorerView | null, from: Source): void {
  source = from;
  body.classList.remove("stale");
  showText("explorer-status", view ? statusOf(view) : "");
  showText("explorer-note", noteOn(view));
  const rows = JSON.stringify([view?.moves, view?.games]);
  if (rows === shown) return;
  shown = rows;
  const hadFocus = body.contains(document.activeElement);
  const widths = view?.moves.map(({ games }) => games.toLocaleString().length) ?? [];
  body.style.setProperty("--count-width", `${Math.max(0, ...widths)}ch`);
  element("explorer-moves").replaceChildren(...(view?.moves.map(moveRow) ?? []));
  element("explorer-games").replaceChildren(...(view?.games.map(gameRow) ?? []));
  body.scrollTop = 0;
  if (hadFocus) element("explorer-toggle").focus();
}

export function followExplorer({ view, showsExplorer, source: next }: ViewUpdate): void {
  canPlay = view?.isEditable ?? false;
  body.hidden = !showsExplorer;
  body.classList.toggle("view-only", !canPlay);
  body.classList.toggle("stale", JSON.stringify(next) !== JSON.stringify(source));
  element("explorer-toggle").ariaExpanded = String(showsExplorer);
  if (!showsExplorer) showText("explorer-status");
}

onClick("explorer-toggle", () => send({ type: "toggleExplorer" }));
