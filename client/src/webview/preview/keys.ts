import type { FileCommand } from "../../preview/messages";
import { showText } from "../dom";
import { stopAutoplay, toggleAutoplay } from "./autoplay";
import { commentBox, flushComment, openComment } from "./comment-box";
import { browse, stepGame } from "./game-list";
import { actAtCursor, send, step } from "./host";
import { clearMoveBox, flushWords, moveBox, startTyping } from "./move-box";
import { stopReplacing, toggleReplacing } from "./replacing";
import { flushTags } from "./tag-form";

/** These work in the move box too, while it is empty. */
const KEYS: Partial<Record<string, () => unknown>> = {
  Home: () => step("first"),
  ArrowLeft: () => step("previous"),
  ArrowRight: () => step("next"),
  End: () => step("last"),
  ArrowDown: () => step("into"),
  ArrowUp: () => step("out"),
  "Shift+ArrowUp": () => actAtCursor({ type: "promote" }),
  PageUp: () => stepGame(-1),
  PageDown: () => stepGame(1),
  Backspace: () => actAtCursor({ type: "takeBack" }),
  Delete: () => actAtCursor({ type: "delete" }),
  Insert: toggleReplacing,
  F2: openComment,
  "/": () => browse(true),
};

/** F flips the board, unless the next key shows that it began a move such as f4. */
const FLIP_MS = 2000;
let flipped = { key: "", at: 0 };

const ERASING_MS = 600;
let erasedAt = -Infinity;

function fileCommandOf({ keyCode, shiftKey }: KeyboardEvent): FileCommand | undefined {
  // Unlike `key`, the code is the same in a Cyrillic layout.
  const letter = String.fromCharCode(keyCode);
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return shiftKey ? undefined : ({ Y: "redo", S: "save" } as const)[letter];
}

function onShortcut(event: KeyboardEvent, isInText: boolean): void {
  const command = fileCommandOf(event);
  if (!command || (isInText && command !== "save")) return;
  event.preventDefault();
  // The workbench would take it for the webview's own.
  event.stopPropagation();
  stopAutoplay();
  void Promise.all([flushComment(), flushTags(), flushWords()]).then(() => send({ type: "file", command }));
}

function onCharacter(event: KeyboardEvent): void {
  const { key, timeStamp, target } = event;
  const last = flipped;
  flipped = { key: "", at: 0 };
  if (key === " " && target instanceof HTMLButtonElement) return;
  event.preventDefault();
  if (key === " ") return toggleAutoplay();
  if (last.key && timeStamp - last.at < FLIP_MS && /[\dxa-eg-l]/.test(key)) {
    send({ type: "flip" });
    startTyping(last.key + key);
  } else if (key.toLowerCase() === "f") {
    flipped = { key, at: timeStamp };
    send({ type: "flip" });
  } else startTyping(key);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isInBox = target instanceof HTMLInputElement || target === commentBox;
  const isInText = isInBox && (target !== moveBox || moveBox.value !== "");
  // Ctrl and Alt together are AltGr, which some keyboards need for { or @.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return onShortcut(event, isInText);
  // The workbench hears every key too, and would turn on overtyping in the text.
  if (key === "Insert" || key === "F2") event.stopPropagation();
  if (event.defaultPrevented || (isInBox && target !== moveBox)) return;
  if (!/^(?: |f|F|Shift)$/.test(key)) stopAutoplay();
  if (key === "Escape") {
    clearMoveBox();
    showText("notice");
    return stopReplacing();
  }
  // A run of Backspace that began in the box must not go on into the game.
  const isErasing = key === "Backspace" && (isInText || event.timeStamp - erasedAt < ERASING_MS);
  if (isErasing) erasedAt = event.timeStamp;
  if (isInText || isErasing) return;
  const run = KEYS[`${event.shiftKey ? "Shift+" : ""}${key}`] ?? KEYS[key];
  if (event.repeat && (key === "Backspace" || key === "Delete")) return;
  if (run && !event.altKey) {
    event.preventDefault();
    run();
  } else if (!isInBox && key.length === 1 && (!event.altKey || event.ctrlKey || key === "{"))
    onCharacter(event);
});
