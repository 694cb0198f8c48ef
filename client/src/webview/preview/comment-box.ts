import type { Source } from "../../preview/messages";
import { element } from "../dom";
import { actAt, shownSource } from "./host";

export const commentBox = element("comment-box") as HTMLTextAreaElement;
/** The comment at the board's move, or undefined where none can be written. */
let shown: string | undefined;
/** The move and the words that the box was opened for. */
let opened: { source: Source | undefined; text: string } | undefined;

function close(): void {
  const hadFocus = document.activeElement === commentBox;
  opened = undefined;
  commentBox.hidden = true;
  element("comment").ariaExpanded = "false";
  if (hadFocus) element("moves").focus({ preventScroll: true });
}

/** Words that could not be written stay in the box, and Enter then gives them to the move on show. */
export async function writeComment(): Promise<void> {
  if (!opened) return;
  const { source, text } = opened;
  close();
  if (commentBox.value === text || (await actAt(source, { type: "comment", text: commentBox.value }))) return;
  opened = { source: undefined, text };
  commentBox.hidden = false;
}

export function openComment(): void {
  if (shown === undefined) return;
  if (!opened) commentBox.value = (opened = { source: shownSource(), text: shown }).text;
  commentBox.hidden = false;
  element("comment").ariaExpanded = "true";
  commentBox.focus();
}

export function showComment(text: string | undefined): void {
  shown = text;
  element("comment").ariaDisabled = String(text === undefined);
}

commentBox.addEventListener("keydown", (event) => {
  if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
  event.preventDefault();
  if (event.key === "Enter") void writeComment();
  else close();
});
commentBox.addEventListener("blur", () => {
  if (opened?.source) void writeComment();
});
// The box must not lose the focus, and so close, just before the click that would open it again.
element("comment").addEventListener("pointerdown", (event) => event.preventDefault());
element("comment").addEventListener("click", () => (opened ? void writeComment() : openComment()));
