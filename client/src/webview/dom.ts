export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** The only way that text from the user's file reaches a page. */
export function showText(id: string, text = ""): void {
  const target = element(id);
  // Screen readers announce a live region again even when it is given the same text.
  if (target.textContent !== text) target.textContent = text;
  target.hidden = text === "";
}
