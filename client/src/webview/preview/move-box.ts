// Moves typed at the board, as they stand on a scoresheet.
import { element } from "../dom";
import { actAtCursor } from "./host";
import { moveToReplace } from "./replacing";

/** A comment, a move number, a glyph or any other word. */
const FIRST_WORD = /^\s*(\{[^}]*\}?|\d+(?:\.+|…)|[!?]+|[^\s!?{]+)/;

export const moveBox = element("move-box") as HTMLInputElement;
let sending: Promise<void> | undefined;

/** Sends the finished words in turn. One that is refused stays, and so does all that is typed after it. */
async function sendWords(): Promise<void> {
  let replaces = moveToReplace();
  for (let found; (found = FIRST_WORD.exec(moveBox.value));) {
    const [taken, word] = found;
    const isFinished = word.startsWith("{")
      ? word.endsWith("}")
      : /\s/.test(moveBox.value.slice(taken.length));
    if (!isFinished) return;
    const isDone = await actAtCursor({ type: "enter", text: `${word} `, replaces });
    if (!moveBox.value.startsWith(taken)) continue;
    moveBox.ariaInvalid = String(!isDone);
    if (!isDone) return;
    if (!/[.…]$/.test(word)) replaces = undefined;
    const length = moveBox.value.length - moveBox.value.slice(taken.length).trimStart().length;
    moveBox.setRangeText("", 0, length, "preserve");
  }
}

const startSending = (): Promise<void> => (sending ??= sendWords().finally(() => (sending = undefined)));

/** Enters all that is in the box. False if some of it is refused. */
export async function flushWords(): Promise<boolean> {
  if (moveBox.value.trim() === "") return true;
  moveBox.value = moveBox.value.trimEnd() + (/\{[^}]*$/.test(moveBox.value) ? "} " : " ");
  await startSending();
  return moveBox.ariaInvalid !== "true";
}

/** Takes over a key that was pressed elsewhere on the page. */
export function startTyping(text: string): void {
  if (moveBox.closest(".read-only")) return;
  moveBox.focus();
  moveBox.setRangeText(text, moveBox.value.length, moveBox.value.length, "end");
}

export function clearMoveBox(): void {
  moveBox.value = "";
  moveBox.ariaInvalid = "false";
}

moveBox.addEventListener("input", (event) => {
  const isMended = event instanceof InputEvent && event.data === " " && /^\S+ $/.test(moveBox.value);
  if (moveBox.value.trim() === "") clearMoveBox();
  // After a refusal, the words wait until the first is mended and confirmed.
  else if (moveBox.ariaInvalid !== "true" || isMended) void startSending();
});
moveBox.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) void flushWords();
});
