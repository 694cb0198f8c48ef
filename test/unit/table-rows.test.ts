import assert from "node:assert/strict";
import fc from "fast-check";
import { countOf, hasRow, spanBetween, toggled, withSpan } from "../../client/src/ui/games/selection";
import { offsetAt, rowsInView, topShowing } from "../../client/src/ui/table-range";
import { runs, SEED } from "../support/arbitraries";

describe("a table's rows", () => {
  it("are selected as a set of rows would be, in spans that ascend and do not touch", () => {
    const step = fc.tuple(fc.nat(20), fc.option(fc.nat(20)));
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let spans = [];
        const isOn = Array(22).fill(false);
        for (const [a, b] of steps) {
          spans = b === null ? toggled(spans, a) : withSpan(spans, spanBetween(a, b));
          if (b === null) isOn[a] = !isOn[a];
          else isOn.fill(true, Math.min(a, b), Math.max(a, b) + 1);
        }
        assert.deepEqual(
          isOn.map((_, row) => hasRow(spans, row)),
          isOn,
        );
        assert.equal(countOf(spans), isOn.filter(Boolean).length);
        assert.ok(
          spans.every(({ start, end }, at) => start < end && (at === 0 || spans[at - 1].end < start)),
        );
      }),
      { seed: SEED, numRuns: runs(500) },
    );
  });

  it("can each be shown whole, however many there are", () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(
        fc.integer({ min: 50, max: 5_000_000 }),
        share,
        fc.integer({ min: -30, max: 50 }),
        (count, at, distance) => {
          const rows = { count, rowHeight: 22, height: 400 };
          const room = Math.min(count * 22, 8_000_000);
          const from = Math.round(at * (room - 400));
          const row = Math.max(0, Math.min(count - 1, Math.floor(offsetAt(from, rows) / 22) + distance));
          const top = Math.max(0, Math.min(room - 400, Math.round(topShowing(row, from, rows))));
          const { start, end, above, below } = rowsInView(top, rows);
          assert.ok(above >= 0 && below >= 0 && start <= row && row < end);
          const y = above + (row - start) * 22 - top;
          assert.ok(y >= 0 && y + 22 <= 400);
        },
      ),
      { seed: SEED, numRuns: runs(500) },
    );
  });
});
