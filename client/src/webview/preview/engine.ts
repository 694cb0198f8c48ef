// The engine's switch, lines, bar and arrow.
import type { EngineLineView, EngineView } from "../../../../server/src/protocol";
import type { Source, ViewUpdate } from "../../preview/messages";
import { element, onClick, showText, textElement } from "../dom";
import { removeShapes } from "./board";
import { actAt, send } from "./host";
import { drawArrow } from "./sketch";

const rows = element("engine-lines");
const bar = element("eval-bar");

let board: ViewUpdate | undefined;
/** Undefined until the lines are those of the board on show. */
let shown: EngineView | undefined;

const addsLines = ({ view, isReadOnly }: ViewUpdate): boolean => !isReadOnly && view?.isEditable === true;

function addRow(): HTMLElement {
  const index = rows.children.length;
  const row = textElement("button", "", "engine-line");
  row.append(textElement("span", "", "engine-score"), textElement("span", "", "engine-moves"));
  // The lines change several times a second, and a click means the one that it went down on.
  let pressed: EngineLineView | undefined;
  row.addEventListener("pointerdown", () => (pressed = shown?.lines[index]));
  onClick(row, ({ detail }) => {
    const line = detail > 0 ? pressed : shown?.lines[index];
    if (line && board && addsLines(board)) void actAt(board.source, { type: "line", sans: line.sans });
  });
  rows.append(row);
  return row;
}

function showArrow(): void {
  removeShapes(".best-move");
  if (shown?.arrow) drawArrow(shown.arrow.from, shown.arrow.to, "best-move");
}

export function showEngine(view: EngineView, source: Source): void {
  if (!board?.showsEngine || JSON.stringify(source) !== JSON.stringify(board.source)) return;
  shown = view;
  const { engine, depth, ending, problem, score, advantage, lines } = view;
  rows.classList.remove("stale");
  showText("engine-status", ending ?? [depth && `Depth ${depth}`, engine].filter(Boolean).join(" · "));
  showText("engine-problem", problem);
  // Rows are emptied and never removed, so that the moves below hold still.
  for (let index = 0; index < Math.max(lines.length, rows.children.length); index++) {
    const row = (rows.children[index] as HTMLElement | undefined) ?? addRow();
    const line = lines.at(index);
    row.children[0].textContent = line?.score ?? "";
    row.children[1].textContent = line?.text ?? "";
    row.title = line ? line.text + (addsLines(board) ? "\nA click adds this line as a variation." : "") : "";
    row.style.visibility = line ? "" : "hidden";
  }
  rows.hidden = problem !== undefined;
  bar.classList.toggle("unknown", advantage === undefined);
  bar.title = bar.ariaLabel = `Evaluation: ${score ?? "none"}`;
  element("eval-white").style.height = `${50 + 50 * (advantage ?? 0)}%`;
  showArrow();
}

/** Call it once the board is drawn. */
export function followEngine(update: ViewUpdate): void {
  const { showsEngine, view } = update;
  if (!showsEngine || view?.fen !== board?.view?.fen) shown = undefined;
  board = update;
  element("engine-toggle").ariaChecked = String(showsEngine);
  bar.hidden = !showsEngine;
  rows.classList.toggle("stale", !shown);
  rows.classList.toggle("view-only", !addsLines(update));
  showArrow();
  if (showsEngine) return;
  rows.replaceChildren();
  rows.hidden = true;
  bar.classList.add("unknown");
  showText("engine-status");
  showText("engine-problem");
}

onClick("engine-toggle", () => send({ type: "toggleEngine" }));
