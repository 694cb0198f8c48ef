import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually } from "../../editor/eventually";
import { workbench } from "./shared";

export const inPanel = (selector: string): Locator => workbench.webview().locator(selector);
export const cell = (square: string): Locator => inPanel(`.cell[data-square="${square}"]`);
export const spare = (letter: string): Locator => inPanel(`#spares [data-piece="${letter}"]`);

export const expectVerdict = (expected: string): Promise<void> =>
  eventually(async () => assert.equal(await inPanel("#verdict").innerText(), expected));
export const expectText = (expected: string): Promise<void> =>
  eventually(async () => assert.equal(await inPanel("#text").inputValue(), expected));

export async function openEmpty(): Promise<void> {
  await workbench.run("PGN: Validate FEN");
  await expectVerdict("Type or paste a FEN");
}

/** By coordinates, since a piece covers its cell. */
async function pointAt(target: Locator): Promise<void> {
  const box = await eventually(async () => (await target.boundingBox()) ?? assert.fail("It is not shown."));
  await workbench.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
}

export async function drag(from: Locator, to: Locator, button: "left" | "right" = "left"): Promise<void> {
  await pointAt(from);
  await workbench.page.mouse.down({ button });
  await pointAt(to);
  await workbench.page.mouse.up({ button });
}

export const click = (target: Locator, button?: "right"): Promise<void> => drag(target, target, button);
