// The suite lies inside the extension's folder, so both get the same `window`. The web build runs elsewhere.
import assert from "node:assert/strict";
import { window } from "vscode";
import { eventually } from "../eventually";

/** Gives a function that waits for a notice which the running test has caused. Call it in a `describe`. */
export function watchNotices(): (expected: RegExp) => Promise<void> {
  let shown: string[] = [];
  for (const name of ["showInformationMessage", "showErrorMessage"]) {
    const show = window[name];
    beforeEach(() => {
      shown = [];
      window[name] = (message, ...rest) => {
        shown.push(message);
        return show(message, ...rest);
      };
    });
    afterEach(() => (window[name] = show));
  }
  return (expected) => eventually(() => assert.match(shown.join("\n"), expected));
}
