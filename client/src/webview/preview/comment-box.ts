import type { Source } from "../../preview/messages";
import { element, onClick } from "../dom";
import { actAt, catchUp, shownSource } from "./host";

export const commentBox = element("comment-box") as HTMLTextAreaElement;
/** The comment at the board's move, or undefined where none can be written. */
let shown: string | undefined;
/** The move and the words that the box is open for. It has no source after a refusal. */
let opened: Promise<{ source: Source | undefined; text: string }> | undefined;
let isRefused = false;

function close(): void {
  const hadFocus = document.activeElement === commentBox;
  opened = undefined;
  isRefused = false;
  commentBox.hidden = true;
  element("comment").ariaExpanded = "false";
  if (hadFocus) element("moves").focus({ preventScroll: true });
}

/** Words that could not be written stay in the box, and Enter then gives them to the move on show. */
async function writeComment(): Promise<void> {
  const subject = opened;
  if (!subject) return;
  close();
  const { source, text } = await subject;
  if (commentBox.value === text || (await actAt(source, { type: "comment", text: commentBox.value }))) return;
  opened = Promise.resolve({ source: undefined, text });
  isRefused = true;
  commentBox.hidden = false;
}

/** Only words that are still tied to their move are written unasked. */
export const flushComment = async (): Promise<void> => (isRefused ? undefined : writeComment());

/** The box takes keys at once, and gets the old words when the board has caught up with the keys before. */
export function openComment(): void {
  if (shown === undefined) return;
  if (!opened) commentBox.value = "";
  opened ??= catchUp().then(() => {
    const text = shown ?? "";
    commentBox.value = [text, commentBox.value].filter(Boolean).join(" ");
    return { source: shownSource(), text };
  });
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
commentBox.addEventListener("blur", flushComment);
// The box must not lose the focus, and so close, just before the click that would open it again.
element("comment").addEventListener("pointerdown", (event) => event.preventDefault());
onClick("comment", () => (opened ? void writeComment() : openComment()));
