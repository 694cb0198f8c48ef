import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TextArea } from "../controls";

const EXAMPLE = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const box = (): HTMLTextAreaElement | null => document.querySelector("textarea#text");

export const focusOnText = (): void => box()?.focus({ preventScroll: true });

/** Unlike setting the value, this is a step that the editor's Undo takes back. */
function replaceAsTyped(target: HTMLTextAreaElement, text: string): void {
  const { activeElement } = document;
  const { scrollX, scrollY } = window;
  focusOnText();
  target.select();
  if (!document.execCommand("insertText", false, text)) target.value = text;
  if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
  window.scrollTo(scrollX, scrollY);
}

interface FenBoxProps {
  text: string;
  /** Typing, pasting or undoing. */
  onText(text: string, isPasted: boolean): void;
}

/** Each new `text` is a step in the box's own undo history, so typing, fixes and the board share one. */
export function FenBox({ text, onText }: FenBoxProps): VNode {
  const first = useRef(text);
  const isReplacing = useRef(false);
  const focusAtKey = useRef<Element | null>(null);

  useLayoutEffect(() => {
    const target = box();
    if (!target || target.value === text) return;
    isReplacing.current = true;
    replaceAsTyped(target, text);
    isReplacing.current = false;
  }, [text]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", () => (focusAtKey.current = document.activeElement), { signal });
    document.addEventListener("pointerdown", () => (focusAtKey.current = null), { signal });
    // The workbench focuses the page, not a control in it.
    window.addEventListener("focus", () => document.activeElement === document.body && focusOnText(), {
      signal,
    });
    box()?.setSelectionRange(text.length, text.length);
    if (document.hasFocus()) box()?.focus();
    return () => listening.abort();
  }, []);

  function onInput(value: string, inputType = ""): void {
    if (isReplacing.current) return;
    onText(value, inputType === "insertFromPaste");
    // Undoing draws the focus to the box, where the board's next key would be taken for text.
    if (inputType.startsWith("history") && focusAtKey.current instanceof HTMLElement)
      focusAtKey.current.focus();
  }

  return (
    <TextArea
      id="text"
      rows={2}
      spellcheck={false}
      autocapitalize="off"
      aria-label="FEN"
      aria-describedby="verdict"
      placeholder={`For example: ${EXAMPLE}`}
      defaultValue={first.current}
      onInput={({ currentTarget, inputType }) => onInput(currentTarget.value, inputType)}
    />
  );
}
