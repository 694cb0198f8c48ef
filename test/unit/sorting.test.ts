import assert from "node:assert/strict";
import { parseSortKeys, Sorter, sortValueOf } from "../../server/src/collection/sorting";
import { readHead } from "../../server/src/game/positions";
import { SEED } from "../support/arbitraries";
import { game } from "../support/fixtures";
import { seeded } from "../support/games";

function orderBy(written, rows) {
  const sorter = new Sorter(parseSortKeys(written));
  for (const row of rows) sorter.add([row].flat());
  return [...sorter.order()];
}

describe("sorting games", () => {
  for (const [field, known, unknown] of [
    ["round", ["1", "2", "2.2", "2.10", "10"], ""],
    ["date", ["1999.12.31", "2021.??.??", "2021.03.??", "2021.03.09", "2021-04-01"], "????.03.09"],
    ["white", ["Aronian", "de Firmian", "Đurić", "Émms", "So, Wesley", "Sokolov"], ""],
    ["whiteelo", ["900", "1500", "2700"], "0"],
    ["board", ["2", "10", "reserve"], ""],
    ["result", ["1-0", "1/2-1/2", "0-1"], "*"],
    ["speed", ["bullet", "blitz", "rapid", "classical"], ""],
  ])
    it(`by ${field}, with the unknown last either way`, () => {
      const values = [unknown, ...known.toReversed()];
      const sorted = (written) => orderBy(written, values).map((row) => values[row]);
      assert.deepEqual(sorted(field), [...known, unknown]);
      assert.deepEqual(sorted(`-${field}`), [...known.toReversed(), unknown]);
    });

  it("leaves names that differ in letter case or accents in their order", () => {
    assert.deepEqual(orderBy("white", ["MÜLLER", "Muller", "Adams", "müller"]), [2, 0, 1, 3]);
    assert.deepEqual(orderBy("-white", ["MÜLLER", "Muller", "Adams", "müller"]), [0, 1, 3, 2]);
  });

  it("by several fields is a stable sort by comparison", () => {
    const random = seeded(SEED);
    const rows = Array.from({ length: 500 }, () => [random(12), random(4)]);
    const expected = [...rows.keys()].sort((a, b) => rows[b][0] - rows[a][0] || rows[a][1] - rows[b][1]);
    assert.deepEqual(
      orderBy(
        "-plies, Board",
        rows.map((row) => row.map(String)),
      ),
      expected,
    );
  });

  it("by what the tags and moves say together", () => {
    const head = readHead(game("1. e4 c5 0-1", { WhiteElo: 2000, BlackElo: 2200, TimeControl: "300+2" }), {});
    const fields = ["elo", "winner", "loser", "plies", "speed", "year", "eco", "board"];
    assert.deepEqual(
      fields.map((field) => sortValueOf(head, field)),
      ["2100", "B", "A", "2", "blitz", "2024", "B20", ""],
    );
  });

  it("refuses a field without one value", () => {
    assert.match(parseSortKeys("date,player").mistake, /white or black/);
    assert.match(parseSortKeys("date,").mistake, /not the name/);
  });
});
