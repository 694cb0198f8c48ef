export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Text from the user reaches a page only here and in `textElement`. */
export function showText(id: string, text = ""): void {
  const target = element(id);
  // Screen readers announce a live region again even when it is given the same text.
  if (target.textContent !== text) target.textContent = text;
  target.hidden = text === "";
}

/** A new element that holds `text` as plain text. */
export function textElement(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** `target` is an element, or the id of one. */
export function onClick(target: HTMLElement | string, listener: (click: MouseEvent) => unknown): void {
  (typeof target === "string" ? element(target) : target).addEventListener("click", listener);
}
