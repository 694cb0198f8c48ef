import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually } from "../../editor/eventually";
import type { Editor } from "./editor";
import { workbench } from "./shared";

type Button = "left" | "right";

export const inPreview = (selector: string): Locator => workbench.webview().locator(selector);
export const piece = (square: string): Locator => inPreview(`.piece[data-square="${square}"]`);

export function expectShown(selector: string, expected: RegExp): Promise<void> {
  return eventually(async () => assert.match(await inPreview(selector).innerText(), expected));
}

export async function openWithPreview(content: string | Uint8Array): Promise<Editor> {
  const editor = await workbench.open("game.pgn", content);
  await workbench.run("PGN: Open Board Preview");
  await inPreview("svg.board").waitFor();
  return editor;
}

async function pointAt(square: string): Promise<void> {
  const box = await eventually(async () => {
    const found = await inPreview(`.cell[data-square="${square}"]`).boundingBox();
    assert.ok(found, `The board does not show ${square}.`);
    return found;
  });
  await workbench.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
}

export async function drag(from: string, to: string, button: Button = "left"): Promise<void> {
  await pointAt(from);
  await workbench.page.mouse.down({ button });
  await pointAt(to);
  await workbench.page.mouse.up({ button });
}

export const clickSquare = (square: string, button?: Button): Promise<void> => drag(square, square, button);
