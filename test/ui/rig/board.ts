import { eventually } from "../../editor/eventually";
import { page, part } from "./page";

export const piece = (square) => part(`.piece[data-square="${square}"]`);

export async function pointAt(square) {
  // A new picture may replace the cell while it is measured.
  await eventually(async () => {
    const { x, y, width, height } = await part(`.cell[data-square="${square}"]`).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  });
}

export async function drag(from, to, button = "left") {
  await pointAt(from);
  await page.mouse.down({ button });
  await pointAt(to);
  await page.mouse.up({ button });
}

export const clickSquare = (square, button) => drag(square, square, button);
