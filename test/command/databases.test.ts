// Runs the commands that docs/databases.md shows, and holds what is written against pgn-extract.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { corpusEntries, corpusFiles, corpusPath, hasCorpus } from "../support/corpus";
import { split } from "../support/fixtures";
import { lost, readByChessops } from "../support/other-reader";
import { describeSlow } from "../support/stages";

const hasPgnExtract = spawnSync("pgn-extract", ["--version"]).status === 0;
const PAGE = readFileSync("docs/databases.md", "utf8");
const JOBS = [...PAGE.matchAll(/^\| (.+?) +\| `pgn-extract (.+?)` +\| `pgn-arbiter (.+?)` +\|$/gm)];

const wordsOf = (command) => command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

const extract = (args, options) =>
  spawnSync("pgn-extract", ["-s", "--quiet", ...args], { encoding: "latin1", maxBuffer: 2 ** 30, ...options })
    .stdout;

/** The games as pgn-extract writes them, each on one line. */
const gamesIn = (text) =>
  text
    .split(/^(?=\[Event )/m)
    .map((game) => game.replace(/\s+/g, " ").trim())
    .filter(Boolean);

const filesIn = (folder, isWanted = () => true) =>
  readdirSync(folder)
    .filter(isWanted)
    .sort()
    .map((name) => readFileSync(join(folder, name), "latin1"));

function inputs() {
  // pgn-extract takes the comment above the first game for games.
  const games = [
    ...corpusEntries("clean/twic.pgn").slice(1, 1500),
    ...corpusEntries("clean/annotated-linares.pgn"),
  ];
  // Short games are alike by chance, and pgn-extract takes those for duplicates too.
  const long = games.filter((game) => / 25\. /.test(game));
  return {
    "games.pgn": games.join(""),
    "typed.pgn": games
      .slice(0, 100)
      .map((game, at) => (at % 7 ? game : game.replace(/ 5\. \S+/, " 5. Ka5")))
      .join(""),
    "master.pgn": long.slice(0, 400).join(""),
    "week.pgn": long.slice(300, 600).join(""),
  };
}

describeSlow("corpus", hasCorpus && (hasPgnExtract || process.env.CI), "the jobs of databases.md", () => {
  it("are ten", () => assert.equal(JOBS.length, 10));

  for (const [, title, theirs, ours] of JOBS)
    it(`give the games that pgn-extract gives: ${title}`, async () => {
      const cwd = folderWith(inputs());
      const expected = extract(wordsOf(theirs), { cwd });
      const { stdout, stderr, status } = await arbiter(wordsOf(ours), { cwd, encoding: "latin1" });
      assert.equal(status, 0, stderr);
      const reread = (text) => gamesIn(extract([], { input: Buffer.from(text, "latin1") }));
      if (ours.includes("--split")) {
        const parts = filesIn(cwd, (name) => /^\d/.test(name)).map(gamesIn);
        assert.ok(parts.length > 1);
        assert.deepEqual(filesIn(join(cwd, "parts")).map(reread), parts);
      } else if (ours.includes("uci")) {
        // pgn-extract writes a promotion in capitals, and some results in spite of its flag.
        const linesOf = (text) =>
          text
            .toLowerCase()
            .split("\n")
            .map((line) => line.trim())
            .filter((line) => /^[a-h]/.test(line));
        assert.ok(linesOf(expected).length > 1000);
        assert.deepEqual(linesOf(stdout), linesOf(expected));
      } else {
        assert.ok(gamesIn(expected).length > 3);
        assert.deepEqual(reread(stdout), gamesIn(expected));
        assert.equal(split(stdout).length, gamesIn(expected).length);
      }
    });

  it("and the page's other commands run", async () => {
    const games = corpusEntries("clean/twic.pgn").slice(0, 60).join("");
    const cwd = folderWith({ "games.pgn": games, "rounds/1.pgn": games, "games/1.pgn": games });
    const commands = [...PAGE.matchAll(/^pgn-arbiter (.+)/gm)];
    assert.ok(commands.length > 10);
    for (const [, command] of commands) {
      const { status, stderr } = await arbiter(wordsOf(command), { cwd });
      assert.equal(status, 0, `${command}\n${stderr}`);
    }
  });
});

describeSlow("corpus", hasCorpus && (hasPgnExtract || process.env.CI), "reshaping the corpus", () => {
  const convert = (name, ...flags) =>
    arbiter(["convert", ...flags, corpusPath(name)], { encoding: "buffer" });
  const BARE = ["-C", "-V", "-N", "--notags"];

  for (const name of ["clean", "messy"].flatMap(corpusFiles)) {
    it(`sorts without loss for other readers: ${name}`, async function () {
      this.timeout(120_000);
      const input = readFileSync(corpusPath(name));
      const { stdout } = await convert(name, "--sort", "-white,plies");
      const [before, after] = [input, stdout].map((bytes) => readByChessops(bytes.toString("latin1")));
      for (const kind of ["moves", "tags", "glyphs"])
        assert.deepEqual(lost(before[kind].map(String), after[kind].map(String)).slice(0, 5), []);
      const [theirs, ours] = [input, stdout].map((bytes) => gamesIn(extract(["-C", "-7"], { input: bytes })));
      assert.deepEqual(lost(theirs, ours).slice(0, 2), []);
    });

    it(`strips and retags without touching a main line: ${name}`, async function () {
      this.timeout(120_000);
      const flags = [
        "--strip",
        "comments,variations,glyphs",
        "--set-tag",
        'Own=a "b"',
        "--remove-tag",
        "Site",
      ];
      const { stdout, stderr } = await convert(name, ...flags);
      const linesOf = (input, args) =>
        extract([...args, "-w100000"], { input })
          .split("\n")
          .filter((line) => /^\d+\./.test(line));
      const expected = linesOf(readFileSync(corpusPath(name)), BARE);
      assert.deepEqual(lost(expected, linesOf(stdout, BARE)).slice(0, 2), []);
      if (!name.startsWith("clean")) return;
      assert.deepEqual([String(stderr), linesOf(stdout, ["--notags"])], ["", expected]);
    });
  }

  it("writes the German letters that pgn-extract writes", async () => {
    const name = "clean/annotated-linares.pgn";
    const { stdout } = await convert(name, "--write-letters", "de", "--strip", "comments,glyphs");
    // pgn-extract also drops a needless file or rank.
    const movesIn = (text) => text.replace(/^\[.*/gm, "").match(/[A-Z]|[a-h]\d/g);
    const expected = movesIn(extract(["-WsanBSLTDK", "-C", "-N", corpusPath(name)]));
    assert.ok(expected.length > 1000);
    assert.deepEqual(movesIn(stdout.toString("latin1")), expected);
  });
});
