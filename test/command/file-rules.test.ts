import assert from "node:assert/strict";
import { arbiter, arbiterAfter, findingsOf, folderWith } from "../support/command";
import { comparedIn, game, START } from "../support/fixtures";
import { largeGame } from "../support/large-game";
import { seeded } from "../support/games";
import { movesOf, played } from "../support/tournament";

const LINES = Array.from({ length: 30 }, (_, seed) => movesOf(seed, 40));

describe("the table of openings", () => {
  it("is loaded only by a command that needs it", () => {
    const script =
      'process.on("exit", () => console.error("" + Object.keys(require.cache).some((path) => /openings\\.js/.test(path))))';
    const loads = (...args) =>
      arbiterAfter(script, ["check", ...args, "-"], {
        input: game("1. e4 c5 *", { ECO: "B20" }),
      }).stderr.trim();
    assert.deepEqual([loads(), loads("--hints")], ["false", "true"]);
  });
});

describe("rules over several games, in the command", () => {
  it("give what the editor does, on any number of threads", () => {
    const text = Array.from({ length: 60 }, (_, seed) => largeGame(400, seed)).join("");
    const cwd = folderWith({ "a.pgn": text, "pgn-arbiter.json": '{"repertoire": "white"}' });
    const inEditor = comparedIn(text, { repertoire: "white" })
      .filter(({ rule }) => rule === "conflicting-move")
      .map(({ range: { start }, message }) => [start.line + 1, start.character + 1, message]);
    assert.ok(inEditor.length > 10);
    for (const threads of ["1", "3"])
      assert.deepEqual(
        findingsOf(["--threads", threads, "a.pgn"], { cwd }).map(({ line, column, message }) => [
          line,
          column,
          message,
        ]),
        inEditor,
      );
  });

  it("give the editor's findings over a tournament, on any number of threads", () => {
    const random = seeded(1);
    const name = () => ["Berg, Ann", "Ann Berg", "Holt, Eva", "Lund, Ida"][random(4)];
    const text = Array.from({ length: 1500 }, () => {
      const tags = { Event: `Open ${random(200)}`, Round: 1 + random(3), WhiteElo: 2000 + random(2) };
      return played(name(), name(), tags, `${LINES[random(LINES.length)]} 1-0`);
    }).join("");
    const cwd = folderWith({ "a.pgn": text });
    const place = ({ start }) => `${start.line + 1}:${start.character + 1}`;
    const inEditor = comparedIn(text)
      .filter(({ related }) => related)
      .map(({ range, message, related }) => `${place(range)} ${message} ${place(related.range)}`);
    assert.ok(inEditor.length > 500);
    const [single, several] = ["1", "3"].map((threads) =>
      findingsOf(["--hints", "--threads", threads, "a.pgn"], { cwd }),
    );
    assert.deepEqual(several, single);
    assert.deepEqual(
      single
        .filter(({ related }) => related)
        .map(
          ({ line, column, message, related }) =>
            `${line}:${column} ${message} ${related.line}:${related.column}`,
        )
        .sort(),
      inEditor.sort(),
    );
  });

  it("find a copy in another file when asked", () => {
    const copy = played("Berg", "Holt", {}, `${LINES[0]} 1-0`);
    const cwd = folderWith({ "a.pgn": copy, "b.pgn": copy });
    assert.deepEqual(
      [[], ["--across-files"]].map((args) => findingsOf(args, { cwd }).map(({ message }) => message)),
      [[], ["This game is already on line 5 of a.pgn."]],
    );
  });

  it("look across files only when asked, and name the other place", () => {
    const cwd = folderWith({ "a.pgn": game("1. e4 e5 *"), "b.pgn": game("1. e4 c5 *") });
    const args = ["--repertoire", "black", "a.pgn", "b.pgn"];
    assert.deepEqual(findingsOf(args, { cwd }), []);
    const [{ file, message, related }] = findingsOf(["--across-files", ...args], { cwd });
    assert.deepEqual(
      [file, message, related],
      [
        "b.pgn",
        "The repertoire has 1... c5 here, but 1... e5 in the same position on line 9 of a.pgn.",
        { file: "a.pgn", line: 9, column: 7, endLine: 9, endColumn: 9 },
      ],
    );
    const sarif = JSON.parse(
      arbiter(["check", "--across-files", "--format", "sarif", ...args], { cwd }).stdout,
    );
    assert.equal(sarif.runs[0].results[0].relatedLocations[0].physicalLocation.artifactLocation.uri, "a.pgn");
  });

  it("place a clash in the text as --fix leaves it", () => {
    const cwd = folderWith({ "a.pgn": "1. e4 e5 *\n\n1. e4 c5 *\n", "a.fen": `${START}\n${START}\n` });
    const found = findingsOf(["--fix", "--hints", "--repertoire", "black"], { cwd });
    assert.deepEqual(
      found.map(({ rule, line, related }) => [rule, line, related.line]),
      [
        ["duplicate-position", 2, 1],
        ["conflicting-move", 19, 9],
      ],
    );
  });
});
