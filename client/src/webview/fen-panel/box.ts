// The text box, which is the one place where the position is kept.
import { element } from "../dom";

export const box = element("text") as HTMLTextAreaElement;
let isReplacing = false;

export const isBlank = (): boolean => box.value.trim() === "";

/** Unlike setting the value, this is a step that Ctrl+Z undoes. */
export function replaceText(text: string): void {
  if (text === box.value) return;
  const { activeElement } = document;
  const { scrollX, scrollY } = window;
  isReplacing = true;
  box.focus();
  box.select();
  if (!document.execCommand("insertText", false, text)) box.value = text;
  isReplacing = false;
  if (activeElement instanceof HTMLElement) activeElement.focus();
  window.scrollTo(scrollX, scrollY);
}

/** Hears of typing, pasting and undoing, but not of `replaceText`. */
export function onTyping(listener: (isPasted: boolean) => void): void {
  box.addEventListener("input", (event) => {
    if (!isReplacing) listener(event instanceof InputEvent && event.inputType === "insertFromPaste");
  });
}

// Undoing draws the focus to the box, where the board's next key would be taken for text.
let focusAtKey: Element | null = null;
document.addEventListener("keydown", () => (focusAtKey = document.activeElement));
document.addEventListener("pointerdown", () => (focusAtKey = null));
box.addEventListener("input", (event) => {
  const isFromHistory = event instanceof InputEvent && event.inputType.startsWith("history");
  if (isFromHistory && focusAtKey instanceof HTMLElement) focusAtKey.focus();
});
