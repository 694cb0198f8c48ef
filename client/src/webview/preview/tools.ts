// The buttons that change the game.
import type { PreviewView, ResultOffer } from "../../../../server/src/protocol";
import { element, onClick, textElement } from "../dom";
import { showComment } from "./comment-box";
import { actAtCursor } from "./host";
import { flushWords } from "./move-box";
import { toggleReplacing } from "./replacing";
import { openTags, showTags } from "./tag-form";

const results = element("results");
const glyphs = element("glyphs");
let shownResults = "";

function resultButton({ result, label, isRecorded, cause }: ResultOffer): HTMLElement {
  const isOffered = cause !== undefined && !isRecorded;
  const button = textElement(
    "button",
    isOffered ? `${label} by ${cause}` : label,
    isOffered ? "offered" : "",
  );
  button.title = result === "*" ? "No result" : `Record ${label}`;
  button.ariaPressed = String(isRecorded);
  button.dataset.result = result;
  return button;
}

function showResults(offers: ResultOffer[]): void {
  results.hidden = offers.length === 0;
  if (JSON.stringify(offers) === shownResults) return;
  shownResults = JSON.stringify(offers);
  const hadFocus = results.contains(document.activeElement);
  const next = Object.assign(textElement("button", "Next game"), {
    id: "new-game",
    title: "Start another game of this event",
  });
  results.replaceChildren(...offers.map(resultButton), next);
  if (hadFocus) element("moves").focus({ preventScroll: true });
}

export function showTools(view: PreviewView | null): void {
  const tools = view?.tools;
  const hasMove = tools !== undefined && view?.current !== undefined;
  const isEnabled = {
    "take-back": tools?.canTakeBack,
    replace: hasMove,
    promote: tools?.canPromote,
    delete: hasMove,
    annotate: hasMove && view.isEditable,
  };
  for (const [id, isOn] of Object.entries(isEnabled)) element(id).ariaDisabled = String(!isOn);
  for (const button of glyphs.querySelectorAll("button")) {
    button.ariaPressed = String(tools?.nags.includes(Number(button.dataset.nag)) ?? false);
    button.ariaDisabled = String(!isEnabled.annotate);
  }
  showComment(tools?.comment);
  showTags(tools?.tags);
  showResults(tools?.results ?? []);
}

const buttonOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest("button") : null;

onClick("take-back", () => actAtCursor({ type: "takeBack" }));
onClick("promote", () => actAtCursor({ type: "promote" }));
onClick("delete", () => actAtCursor({ type: "delete" }));
onClick("replace", toggleReplacing);
onClick("annotate", () => {
  glyphs.hidden = !glyphs.hidden;
  element("annotate").ariaExpanded = String(!glyphs.hidden);
});
onClick(glyphs, (event) => {
  const nag = buttonOf(event)?.dataset.nag;
  if (nag) void actAtCursor({ type: "glyph", nag: Number(nag) });
});
onClick(results, async (event) => {
  const button = buttonOf(event);
  const result = button?.dataset.result;
  if (!button || !(await flushWords())) return;
  if (result) await actAtCursor({ type: "result", result });
  else if (await actAtCursor({ type: "newGame" })) await openTags();
});
