// The main line as a score sheet, with comments and variations between its rows.
import type { GameView, TreeItem, TreeMove } from "../../../../server/src/protocol";
import { element, onClick, textElement } from "../dom";
import { actAtCursor } from "./host";

/** Deeper variations run on in parentheses, so that neither the indent nor the DOM grows without bound. */
const DEEPEST_BLOCK = 3;
/** The NAGs up to this one judge the move; the rest are about the position. */
const LAST_VERDICT = 6;

const list = element("moves");
const buttons = new Map<number | undefined, HTMLElement>();
let tree: TreeItem[] = [];
let currentId: number | undefined;

function moveButton(move: TreeMove, isNumbered: boolean): HTMLElement {
  const button = textElement("button", "", move.isPlayed ? "move" : "move unplayed");
  // The arrow keys walk the moves, so Tab need not stop at each.
  button.tabIndex = -1;
  button.dataset.id = String(move.id);
  if (isNumbered) button.append(textElement("span", move.number, "number"));
  button.append(textElement("span", move.san, "san"));
  for (const { nag, sign, meaning } of move.glyphs) {
    const glyph = textElement("span", sign, nag > LAST_VERDICT ? "glyph assessment" : "glyph");
    glyph.title = meaning;
    if (nag <= LAST_VERDICT) button.classList.add(`nag-${nag}`);
    button.append(glyph);
  }
  if (move.hasDrawings)
    button.append(Object.assign(textElement("span", "", "drawn"), { title: "Has arrows or circles" }));
  buttons.set(move.id, button);
  return button;
}

/** A click puts the cursor into the variation, which brings its moves. */
function moreButton(id: number, count: number): HTMLElement {
  const button = textElement("button", `+${count.toLocaleString()}`, "more");
  button.tabIndex = -1;
  button.dataset.id = String(id);
  button.title = "Show this variation";
  return button;
}

function addToSheet(sheet: ParentNode, move: TreeMove): void {
  let row = sheet.lastElementChild;
  if (!move.isBlack || !row?.matches(".row")) {
    row = textElement("div", "", "row");
    row.append(textElement("span", String(parseInt(move.number)), "number"));
    if (move.isBlack) row.append(textElement("span", "…", "gap"));
    sheet.append(row);
  }
  const button = moveButton(move, false);
  if (move.evaluation) button.append(textElement("span", move.evaluation, "evaluation"));
  row.append(button);
}

function build({ tree, result }: GameView): DocumentFragment {
  const sheet = document.createDocumentFragment();
  const blocks: ParentNode[] = [sheet];
  let depth = 0;
  tree.forEach((item, index) => {
    const block = blocks[blocks.length - 1];
    if (item.kind === "comment") block.append(textElement(depth ? "span" : "p", item.text, "comment"), " ");
    else if (item.kind === "move") {
      if (depth === 0) addToSheet(sheet, item);
      else block.append(moveButton(item, !item.isBlack || tree[index - 1].kind !== "move"), " ");
    } else if (item.kind === "more") block.append(moreButton(item.id, item.count), " ");
    else if (item.kind === "open") {
      if (++depth > DEEPEST_BLOCK) block.append("(");
      else blocks.push(block.appendChild(textElement("div", "", "variation")));
    } else if (depth-- > DEEPEST_BLOCK) block.append(") ");
    else blocks.pop();
  });
  if (result) sheet.append(textElement("p", result, "result"));
  if (tree.length === 0) sheet.append(textElement("p", "Play a move on the board, or type one.", "hint"));
  return sheet;
}

export function showTree(game: GameView | undefined, keepsScroll: boolean): void {
  const { scrollTop } = list;
  buttons.clear();
  tree = game?.tree ?? [];
  list.hidden = element("editing").hidden = !game;
  list.replaceChildren(game ? build(game) : "");
  list.scrollTop = keepsScroll ? scrollTop : 0;
}

export function markMove(id: number | undefined): void {
  buttons.get(currentId)?.removeAttribute("aria-current");
  currentId = id;
  const button = buttons.get(id);
  if (!button) return list.scrollTo(0, 0);
  button.ariaCurrent = "step";
  // Only the list scrolls, and it keeps room below for the move's comment.
  const top = button.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top > list.clientHeight * 0.65) list.scrollTop += top - list.clientHeight * 0.3;
}

/** What the annotator says of the marked move. */
export function commentsOnCurrent(): string[] {
  const index = tree.findIndex((item) => item.kind === "move" && item.id === currentId);
  const [move, next]: (TreeItem | undefined)[] = [tree[index], tree[index + 1]];
  const meanings = move?.kind === "move" ? move.glyphs.map(({ meaning }) => meaning) : [];
  return next?.kind === "comment" ? [...meanings, next.text] : meanings;
}

function goToMove({ target }: MouseEvent): void {
  const id = target instanceof Element ? target.closest<HTMLElement>(".move, .more")?.dataset.id : undefined;
  if (id === undefined) return;
  list.focus({ preventScroll: true });
  void actAtCursor({ type: "goToMove", id: Number(id) });
}

// On the press, since leaving the comment box redraws the list before a click could end.
list.addEventListener("mousedown", (event) => event.button === 0 && goToMove(event));
onClick(list, (event) => event.detail === 0 && goToMove(event));
new ResizeObserver(() => markMove(currentId)).observe(list);
