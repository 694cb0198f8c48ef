import assert from "node:assert/strict";
import { headerOfGame } from "../../server/src/collection/header";
import { PageWriter } from "../../server/src/collection/store";
import { sourcesIn } from "../../server/src/document/block";
import { analyzeGame } from "../../server/src/game/game";
import { readHead } from "../../server/src/game/positions";
import { SEED } from "../support/arbitraries";
import { seeded } from "../support/games";

const NAMES = ["Berg, Ann", " Sørby, Ola ", "Engine 1.2", "?", "-", "", "bye", "NN", "White", "Black"];
const VALUES = {
  Site: ["Oslo", "https://example.org/7", "?"],
  Date: ["2024.03.09", "2024.??.??", "????.??.??"],
  UTCDate: ["2024.03.10"],
  UTCTime: ["12:00:00"],
  Round: ["3", "3.12", "?", "Final"],
  Section: ["A"],
  White: NAMES,
  Black: NAMES,
  Result: ["1-0", "*", "?", "+/-"],
  WhiteElo: ["2105", "-"],
  BlackFideId: ["1503014"],
  WhiteTeam: ["Oslo"],
  Termination: ["forfeit", "bye", "Normal"],
  ECO: ["C20"],
};

/** Its tags come in any order, and some twice. */
function randomText(random) {
  const pick = (items) => items[random(items.length)];
  const tags = Array.from({ length: random(16) }, () => pick(Object.keys(VALUES))).map(
    (name) => `[${name} "${pick(VALUES[name])}"]${pick(["\n", "\r\n", " "])}`,
  );
  const event = pick(["Open", "Round 2: Berg - Holt", "?"]);
  const moves = pick(["", "1. e4 ", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 "]);
  return `[Event "${event}"]\n${tags.join("")}\n\n${moves}${pick(["1-0", "*"])}\n\n`;
}

function pageOf(game) {
  const writer = new PageWriter();
  writer.add(game);
  return writer.take();
}

describe("the summary and header of a scanned game", () => {
  it("are those of its analysis, and do not decode it", () => {
    const random = seeded(SEED);
    let scannedCount = 0;
    for (let run = 0; run < 500; run++) {
      const text = randomText(random);
      const [source] = sourcesIn(Buffer.from(text), "pgn");
      const game = readHead(source, {});
      if (!game.scanned) continue;
      scannedCount++;
      Object.defineProperty(game, "syntax", { get: () => assert.fail(`It was decoded:\n${text}`) });
      const analysis = analyzeGame(text, {});
      assert.deepEqual([pageOf(game), headerOfGame(game)], [pageOf(analysis), headerOfGame(analysis)], text);
    }
    assert.ok(scannedCount > 250);
  });

  it("stay right after more distinct values than the scan remembers", () => {
    for (let count = 0; count < 35_000; count++) {
      const text = `[White "W${count}"]\n[Black "B${count}"]\n[Event "Open"]\n\n*`;
      const { white, black, event } = headerOfGame(readHead(text, {}));
      assert.equal(`${white} ${black} ${event}`, `W${count} B${count} Open`);
    }
  });
});
