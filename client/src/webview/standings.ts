import type { StandingsResult, StandingsView } from "../../../server/src/protocol";
import type { StandingsRequest, StandingsUpdate } from "../standings/messages";
import { element, showText, textElement } from "./dom";

declare function acquireVsCodeApi(): { postMessage(request: StandingsRequest): void };

const NAME_COLUMN = 1;
const NO_EVENT = "Put the cursor in a game that names its players.";
const host = acquireVsCodeApi();

function resultButton({ text, label, position }: StandingsResult): HTMLElement {
  const button = textElement("button", text);
  button.title = label;
  button.onclick = () => host.postMessage({ type: "open", position });
  return button;
}

function cellOf(content: StandingsView["rows"][number][number], column: number): HTMLElement {
  if (typeof content === "string") return textElement(column === NAME_COLUMN ? "th" : "td", content);
  const cell = textElement("td", "", "results");
  cell.append(...content.map(resultButton));
  return cell;
}

function parentOf(tag: string, children: HTMLElement[]): HTMLElement {
  const parent = document.createElement(tag);
  parent.append(...children);
  return parent;
}

function show(view: StandingsView | null): void {
  const table = element("standings");
  showText("title", view?.title);
  showText("summary", view ? `${view.summary}. ${view.ranking}` : NO_EVENT);
  showText("note", view?.note);

  table.hidden = element("legend").hidden = !view;
  if (!view) return table.replaceChildren();
  element("notation").hidden = !view.headings.some((heading) => heading.startsWith("R"));
  element("tie-breaks").hidden = view.tieBreakCount === 0;
  table.dataset.tieBreaks = String(view.tieBreakCount);
  const headings = view.headings.map((heading) => textElement("th", heading));
  const rows = view.rows.map((row) => parentOf("tr", row.map(cellOf)));
  table.replaceChildren(parentOf("thead", [parentOf("tr", headings)]), parentOf("tbody", rows));
  placeStickyColumns();
}

/** Each column that sticks to an edge must know the width of those between it and the edge. */
function placeStickyColumns(): void {
  const table = element("standings");
  const widths = [...table.querySelectorAll("thead th")].map(
    (heading) => heading.getBoundingClientRect().width,
  );
  const [first = 0, second = 0] = widths;
  const [beforeLast = 0, last = 0] = widths.slice(-2);
  table.style.setProperty("--first-column", `${first}px`);
  table.style.setProperty("--first-two-columns", `${first + second}px`);
  table.style.setProperty("--last-column", `${last}px`);
  table.style.setProperty("--last-two-columns", `${beforeLast + last}px`);
}

window.addEventListener("resize", placeStickyColumns);
window.addEventListener("message", ({ data }: MessageEvent<StandingsUpdate>) => show(data.view));
host.postMessage({ type: "ready" });
