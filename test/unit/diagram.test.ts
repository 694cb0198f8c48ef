import assert from "node:assert/strict";
import { readFen, startPosition } from "../../server/src/chess/fen/fen";
import { variantNamed, VARIANTS } from "../../server/src/chess/variants/registry";
import { standard } from "../../server/src/chess/variants/standard";
import { layoutOf, type Point } from "../../server/src/diagram/layout";
import { renderSvg } from "../../server/src/diagram/svg";

const shadesIn = (svg: string): Record<string, string> =>
  Object.fromEntries(
    [...svg.matchAll(/class="cell (shade-\d)" data-square="(\w+)"/g)].map(([, shade, name]) => [name, shade]),
  );

describe("a board's SVG", () => {
  it("names the shade of each cell, darkest first", () => {
    const { a1, b1 } = shadesIn(renderSvg({ position: startPosition(standard) }));
    assert.deepEqual([a1, b1], ["shade-0", "shade-2"]);
    const hexagons = Object.values(shadesIn(renderSvg({ position: startPosition(variantNamed("Glinski")) })));
    assert.equal(hexagons.length, 91);
    assert.deepEqual([...new Set(hexagons)].sort(), ["shade-0", "shade-1", "shade-2"]);
  });

  for (const variant of [standard, ...VARIANTS.filter(({ geometry }) => geometry.shape !== "square")]) {
    const position = startPosition(variant);

    it(`has coordinates of 11 pixels on a ${variant.name} board of 350`, () => {
      const svg = renderSvg({ position });
      const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg) ?? [];
      const group = variant.geometry.labelsEachCell ? "names" : "coordinates";
      const [, size] = new RegExp(`class="${group}"[^>]* font-size="(.*?)"`).exec(svg) ?? [];
      const pixels = (350 * Number(size)) / Math.max(Number(width), Number(height));
      assert.ok(pixels >= 11 && pixels < 13, `${pixels}`);
    });

    it(`holds every cell and coordinate of ${variant.name}, either way up`, () => {
      for (const isFlipped of [false, true]) {
        for (const isCompact of [false, true]) {
          const { viewBox, labels, labelSize, centerOf } = layoutOf({ position, isFlipped }, isCompact);
          const isInside = ({ x, y }: Point): boolean =>
            Math.abs(x - viewBox.x - viewBox.width / 2) < (viewBox.width - 0.6 * labelSize) / 2 &&
            Math.abs(y - viewBox.y - viewBox.height / 2) < (viewBox.height - labelSize) / 2;
          assert.ok([...labels, ...variant.geometry.squares.map(centerOf)].every(isInside));
        }
      }
    });
  }

  it("keeps full pockets apart beside a compact board", () => {
    const { position } = readFen(variantNamed("zh"), "4k3/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - - 0 1");
    const { viewBox, pocketOf } = layoutOf({ position }, true);
    const places = ([0, 1] as const).flatMap((color) =>
      [0, 1, 2, 3, 4].map((index) => pocketOf(color, index)),
    );
    assert.equal(viewBox.height, 320);
    assert.equal(new Set(places.map(({ x, y }) => `${x},${y}`)).size, 10);
    assert.ok(places.every(({ x }) => x > 320 && x < viewBox.width));
  });
});
