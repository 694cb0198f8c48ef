// Moves typed at the board, as they stand on a scoresheet.
import { element } from "../dom";
import { actAtCursor } from "./host";
import { moveToReplace } from "./replacing";

/** A comment, a move number, a glyph or any other word. */
const FIRST_WORD = /^\s*(\{[^}]*\}?|\d+(?:\.+|…)|[!?]+|[^\s!?{]+)/;

export const moveBox = element("move-box") as HTMLInputElement;
let isSending = false;

/** Sends the finished words in turn. One that is refused stays, and so do all after it. */
async function sendWords(): Promise<void> {
  if (isSending) return;
  isSending = true;
  let replaces = moveToReplace();
  for (let found; (found = FIRST_WORD.exec(moveBox.value));) {
    const [taken, word] = found;
    const isFinished = word.startsWith("{")
      ? word.endsWith("}")
      : /\s/.test(moveBox.value.slice(taken.length));
    if (!isFinished) break;
    const isDone = await actAtCursor({ type: "enter", word, replaces });
    moveBox.ariaInvalid = String(!isDone);
    if (!moveBox.value.startsWith(taken)) break;
    if (!isDone) {
      // With nothing typed ahead, the next key starts the word again.
      if (moveBox.value.trim() === word) {
        moveBox.value = word;
        moveBox.select();
      }
      break;
    }
    if (!/[.…]$/.test(word)) replaces = undefined;
    const length = moveBox.value.length - moveBox.value.slice(taken.length).trimStart().length;
    moveBox.setRangeText("", 0, length, "preserve");
  }
  isSending = false;
}

/** Takes over a key that was pressed elsewhere on the page. */
export function startTyping(text: string): void {
  moveBox.focus();
  moveBox.setRangeText(text, moveBox.value.length, moveBox.value.length, "end");
}

export function clearMoveBox(): void {
  moveBox.value = "";
  moveBox.ariaInvalid = "false";
}

moveBox.addEventListener("input", () => {
  if (moveBox.value.trim() === "") clearMoveBox();
  // After a refusal, the words wait until the first is mended and confirmed.
  else if (moveBox.ariaInvalid !== "true" || /^\S+\s$/.test(moveBox.value)) void sendWords();
});
moveBox.addEventListener("keydown", ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing || moveBox.value === "") return;
  moveBox.value += /\{[^}]*$/.test(moveBox.value) ? "} " : " ";
  void sendWords();
});
