// Worker threads run the built file.
import assert from "node:assert/strict";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { encode } from "iconv-lite";
import { folderWith, spawnArbiter, spawnArbiterAfter } from "../support/command";
import { comparedIn, game } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { GAMES } from "../support/searched-games";
import { movesOf, played } from "../support/tournament";

const ILLEGAL = game("1. e5 *");
const WARNED = game("1. e4 *", { Round: null });
const [FAULTY, FIXED] = [game("1. e2e4 *"), game("1. e4 *")];
const textIn = (cwd, name = "a.pgn") => readFileSync(join(cwd, name), "utf8");
const spawnedFindings = (args, options) =>
  JSON.parse(spawnArbiter(["check", "--format", "json", ...args], options).stdout);

describe("--threads", () => {
  const text = (game("1. e4 e5 2. Sf3 *") + WARNED + game("1. e4 e5 2. Ke3 *")).repeat(3000);

  it("gives the same output in the same order", () => {
    const output = (threads) =>
      spawnArbiter(["check", "-", "--format", "json", "--piece-letters", "de", "--threads", threads], {
        input: text,
      }).stdout;
    const single = output("1");
    assert.equal(JSON.parse(single).length, 9000);
    assert.ok(output("3") === single);
  });

  it("selects the same games, and names only a field that no thread has met", () => {
    const input =
      game("1. e4 *").repeat(9000) + game("1. d4 *", { Board: "2" }) + game("1. c4 *").repeat(9000);
    const [single, triple] = ["1", "3"].map((threads) => {
      const args = ["search", "-", "--format", "json", "--where", "board:2 OR bord:2", "--threads", threads];
      const { stdout, stderr } = spawnArbiter(args, { input });
      return [JSON.parse(stdout).map(({ game }) => game), stderr];
    });
    assert.deepEqual(single, [
      [9001],
      'pgn-arbiter: No game has a tag named "bord". Did you mean "Board"?\n',
    ]);
    assert.deepEqual(triple, single);
  });

  it("reports what it read before a failure", () => {
    const input = Buffer.concat([
      Buffer.from(game("1. e5 *") + game("1. e4 *").repeat(6000)),
      Buffer.from(game("*"), "utf16le"),
    ]);
    assert.equal(spawnedFindings(["--threads", "2"], { cwd: folderWith({ "a.pgn": input }) }).length, 1);
  });

  it("gives the same layout, and counts the same broken games", () => {
    const input = (game("1.e4 e5 {a} *") + game("1.d4  d5 *") + game("1. e4 ( *")).repeat(2000);
    const [single, double] = ["1", "2"].map((threads) =>
      spawnArbiter(["format", "-", "--threads", threads], { input }),
    );
    assert.ok(single.stdout === double.stdout && single.stdout !== input);
    assert.match(double.stderr, /2,000 games with syntax errors/);
  });

  it("gives the same fixes", () => {
    const fixed = (threads) =>
      spawnArbiter(["check", "-", "--fix", "--threads", threads], { input: text }).stdout;
    assert.ok(fixed("2") === fixed("1") && fixed("1") !== text);
  });
});

describe("threads that work ahead in later files", () => {
  const many = (FAULTY + ILLEGAL).repeat(1500);
  const russian = encode(game("1. e5 {Белые начинают и выигрывают} *", { White: "Ботвинник" }), "cp1251");
  const files = {
    "a.pgn": many,
    "b.pgn": russian,
    "c.pgn": Buffer.from("1f8b0800", "hex"),
    "d.md": `\`\`\`pgn\n${ILLEGAL}\`\`\`\n`,
    "e.pgn": many,
    "f/pgn-arbiter.json": "{",
    "f/g.pgn": FAULTY,
    "h.pgn": FAULTY,
  };
  const paths = ["a.pgn", "missing.pgn", "b.pgn", "c.pgn", "d.md", "e.pgn", "-", "f/g.pgn", "h.pgn"];

  /** Both streams go to one file, which shows their order. */
  function run(command, threads) {
    const cwd = folderWith(files);
    const log = openSync(join(cwd, "log"), "a");
    const options = { cwd, input: ILLEGAL, stdio: ["pipe", log, log] };
    const { status } = spawnArbiter([...command, ...paths, "--threads", threads], options);
    closeSync(log);
    return {
      status,
      texts: ["log", "a.pgn", "e.pgn", "h.pgn"].map((name) => textIn(cwd, name).replace(cwd, "")),
    };
  }

  for (const command of [["check", "--fix"], ["search"]])
    it(`keep the order of what ${command[0]} prints, and stop where it does`, () => {
      const [one, three] = ["1", "3"].map((threads) => run(command, threads));
      assert.match(
        one.texts[0],
        /a\.pgn[^]*missing\.pgn[^]*windows-1251[^]*gzip[^]*e\.pgn[^]*cannot be used/,
      );
      assert.deepEqual([one.status, one.texts[3]], [2, FAULTY]);
      assert.ok(isDeepStrictEqual(three, one));
    });
});

describe("a check that is large enough to start threads", () => {
  it("loses only the game that has a 20 MB word", () =>
    assert.deepEqual(
      spawnedFindings(["-"], { input: game(`1. e4 ${"x".repeat(20e6)} *`) + ILLEGAL }).map(
        ({ rule }) => rule,
      ),
      ["limit-exceeded", "illegal-move"],
    ));
});

describe("rules over several games, in the command", () => {
  const LINES = Array.from({ length: 30 }, (_, seed) => movesOf(seed, 40));

  it("give what the editor does, on any number of threads", () => {
    const text = Array.from({ length: 60 }, (_, seed) => largeGame(400, seed)).join("");
    const cwd = folderWith({ "a.pgn": text, "pgn-arbiter.json": '{"repertoire": "white"}' });
    const inEditor = comparedIn(text, { repertoire: "white" })
      .filter(({ rule }) => rule === "conflicting-move")
      .map(({ range: { start }, message }) => [start.line + 1, start.character + 1, message]);
    assert.ok(inEditor.length > 10);
    for (const threads of ["1", "3"])
      assert.deepEqual(
        spawnedFindings(["--threads", threads, "a.pgn"], { cwd }).map(({ line, column, message }) => [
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
      spawnedFindings(["--hints", "--threads", threads, "a.pgn"], { cwd }),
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
});

describe("search", () => {
  for (const format of ["pgn", "json"])
    it(`gives the same ${format} on any number of threads`, () => {
      const input = (GAMES.join("") + game("1. e5 *")).repeat(1500);
      const [one, three] = ["1", "3"].map((threads) =>
        spawnArbiter(["search", "-", "--moves", "e4 e6 d4", "--format", format, "--threads", threads], {
          input,
        }),
      );
      assert.ok(one.stdout === three.stdout && one.stderr === three.stderr);
      assert.match(one.stderr, /-:\d+:4: Game 9000 cannot be read.*\n$/);
    });
});

describe("convert --to pgn", () => {
  const SICILIAN = game("1. e4 c5 {Très bien} 1-0", { White: "Réti" });
  const BROKEN = game("1.e4  e5 2. Ke3 {é} *");
  const NAMED = SICILIAN.replace('"]\n\n', '"]\n[ECO "B20"]\n[Opening "Sicilian Defense"]\n\n');

  it("gives the same on any number of threads", () => {
    const input = (SICILIAN + BROKEN).repeat(3000);
    const { status, stdout } = spawnArbiter(
      ["convert", "--to", "pgn", "-", "--add-openings", "--threads", "3"],
      { input },
    );
    assert.ok(status === 1 && stdout === (NAMED + BROKEN).repeat(3000));
  });
});

describe("the commands that compare games", () => {
  const lines = Array.from({ length: 400 }, (_, seed) => movesOf(seed, 30));
  const input = [...lines, ...lines.map((line) => `{Again} ${line}`)]
    .map((line, index) => played(`Berg, A${index % 400}`, "Holt, Eva", { Round: index % 400 }, `${line} 1-0`))
    .concat(ILLEGAL, game("1. Kd2 *", { SetUp: "1", FEN: "4k3/8/8/8/8/8/4P3/4K3 w - - 3 9" }))
    .join("")
    .repeat(2);

  for (const command of ["standings", "dedupe"])
    it(`${command} gives the same on any number of threads`, () => {
      const [one, three] = ["1", "3"].map((threads) => {
        const { status, stdout, stderr } = spawnArbiter([command, "-", "--threads", threads], { input });
        return { status, stdout, stderr };
      });
      assert.ok(one.stdout.length > 10_000);
      assert.deepEqual(three, one);
    });
});

describe("a worker that dies", () => {
  for (const death of ['throw new Error("broken")', "process.exit(3)"])
    it(`of ${death} costs only its file`, () => {
      const large = (FAULTY + ILLEGAL).repeat(5000);
      const cwd = folderWith({ "a.pgn": large, "b.pgn": ILLEGAL, "c.pgn": FAULTY });
      const { status, stdout, stderr } = spawnArbiterAfter(
        `if (!require("node:worker_threads").isMainThread) ${death};`,
        ["check", "--fix", "--threads", "2", "--format", "json"],
        { cwd },
      );
      assert.deepEqual(
        JSON.parse(stdout).map(({ file }) => file),
        ["b.pgn"],
      );
      assert.match(stderr, /^pgn-arbiter: a\.pgn: a thread that was checking it stopped.*\n$/);
      assert.deepEqual([status, textIn(cwd) === large, textIn(cwd, "c.pgn")], [2, true, FIXED]);
    });
});
