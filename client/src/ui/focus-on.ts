/** Gives the keys to a part of the page, by its id. */
export const focusOn = (id: string): void => document.getElementById(id)?.focus({ preventScroll: true });
