import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const WARNED = game("1. e4 *", { Round: null });
const summary = (found) =>
  found.map(({ file, rule, severity }) => `${file.replaceAll(sep, "/")} ${severity} ${rule}`);

describe("the options of check", () => {
  it("walks folders for chess files in any case", async () => {
    const cwd = folderWith({ "x/b.PGN": WARNED, "x/y/a.fen": "8/8 w - - 0 1", "x/c.txt": WARNED });
    assert.deepEqual(
      (await findingsOf(["x"], { cwd })).map(({ file }) => file),
      [join("x", "b.PGN"), join("x", "y", "a.fen")],
    );
  });

  it("takes the nearest configuration, and flags over it", async () => {
    const level = (value) => JSON.stringify({ rules: { "missing-roster-tag": value } });
    const cwd = folderWith({
      "pgn-arbiter.json": level("error"),
      "a/a.pgn": WARNED,
      "b/pgn-arbiter.json": level("off"),
      "b/b.pgn": WARNED,
    });
    assert.deepEqual(summary(await findingsOf([], { cwd })), ["a/a.pgn error missing-roster-tag"]);
    assert.deepEqual(
      summary(await findingsOf(["b", "--rule", "missing-roster-tag=hint", "--hints"], { cwd })),
      ["b/b.pgn hint missing-roster-tag"],
    );
  });

  const complaints = {
    '{"presets":1}': /no key "presets".*"preset"/,
    '{"rules":{"null-moves":"off"}}': /no rule "null-moves"/,
    '{"rules":{"null-move":1}}': /"rules.null-move" must be/,
    '{"variant":"Go"}': /"variant" must be/,
    "{": /Line 1 is not valid JSON: close brace expected/,
    '{\n"preset":"strict"\n"rules":{}}': /Line 3 is not valid JSON: comma expected/,
    '// ours\r\n{"rules":{\r\n"null-move":"off",\r\n"null-move":2}}': /Line 4: "rules.null-move" must be/,
    '{\n"encoding":"klingon"}': /Line 2: "encoding" must be/,
    "\n[]": /Line 2: It must hold one JSON object/,
  };
  for (const [configuration, message] of Object.entries(complaints)) {
    it(`names what is wrong in ${JSON.stringify(configuration)}`, async () => {
      const { status, stderr } = await arbiter(["check"], {
        cwd: folderWith({ "pgn-arbiter.json": configuration, "a.pgn": WARNED }),
      });
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }

  it("takes a configuration with comments and trailing commas, and an empty one", async () => {
    const commented = '// ours\n{ "rules": { /* why */ "missing-roster-tag": "hint", }, }';
    const cwd = folderWith({
      "pgn-arbiter.json": commented,
      "a.pgn": WARNED,
      "b/pgn-arbiter.json": "",
      "b/b.pgn": WARNED,
      "c/pgn-arbiter.json": Buffer.from(`\ufeff${commented}`, "utf16le"),
      "c/c.pgn": WARNED,
    });
    assert.deepEqual(summary(await findingsOf(["--hints"], { cwd })), [
      "a.pgn hint missing-roster-tag",
      "b/b.pgn warning missing-roster-tag",
      "c/c.pgn hint missing-roster-tag",
    ]);
  });

  it("sums up each level of a rule by itself", async () => {
    const cwd = folderWith({
      "a/pgn-arbiter.json": '{"rules":{"missing-roster-tag":"error"}}',
      "a/a.pgn": WARNED.repeat(25),
      "b.pgn": WARNED.repeat(2),
    });
    const { stdout } = await arbiter(["check"], { cwd });
    assert.match(stdout, / 25 {2}error +missing-roster-tag\n +2 {2}warning +missing-roster-tag\n/);
    assert.equal(stdout.match(/^b\.pgn:/gm).length, 2);
  });

  it("writes SARIF as GitHub requires it", async () => {
    const [{ tool, results }] = JSON.parse(
      (await arbiter(["check", "-", "--format", "sarif"], { input: game("1. e4 {a") })).stdout,
    ).runs;
    assert.match(results[0].message.text, /\{\{|\}\}/);
    const texts = tool.driver.rules.flatMap((rule) => [
      rule.shortDescription,
      rule.fullDescription,
      rule.help,
    ]);
    for (const { text } of [...texts, ...results.map(({ message }) => message)]) {
      assert.match(text, /^(?:[^{}]|\{\{|\}\})+$/);
      assert.ok(text.length <= 1024);
    }
    const levels = new Set(tool.driver.rules.map(({ defaultConfiguration }) => defaultConfiguration.level));
    assert.deepEqual([...levels].sort(), ["error", "note", "warning"]);
    assert.equal(tool.driver.rules.find(({ id }) => id === "tag-order").defaultConfiguration.enabled, false);
  });

  it("suggests repairs, with their edits in JSON", async () => {
    const input = game("*") + game("1. e4 e5 2. Nh3 Nc6 3. Nxe5 *");
    assert.match(
      (await arbiter(["check", "-", "--suggest"], { input })).stdout,
      /try: Change 2\. Nh3 to 2\. Nf3/,
    );
    assert.deepEqual((await findingsOf(["-", "--suggest"], { input }))[0].suggestions[0].edits, [
      { line: 19, column: 13, endLine: 19, endColumn: 16, text: "Nf3" },
    ]);
  });

  it("fails past --max-warnings", async () => {
    assert.deepEqual(
      await Promise.all(
        ["1", "0"].map(
          async (most) => (await arbiter(["check", "-", "--max-warnings", most], { input: WARNED })).status,
        ),
      ),
      [0, 1],
    );
  });

  it("folds repeated warnings, and sums up by rule", async () => {
    const { stdout } = await arbiter(["check", "-"], { input: WARNED.repeat(3000) + game("1. e5 *") });
    assert.ok(stdout.split("\n").length < 100);
    assert.match(
      stdout,
      /error illegal-move:[^]*1 {2}error {4}illegal-move\n {3}3000 {2}warning {2}missing-roster-tag \(2980 not shown/,
    );
  });

  it("uses colour unless NO_COLOR is set", async () => {
    const hasColor = async (env) =>
      (await arbiter(["check", "-"], { input: WARNED, env })).stdout.includes("\x1b[");
    assert.deepEqual(
      [
        await hasColor({ FORCE_COLOR: "1" }),
        await hasColor({ FORCE_COLOR: "1", NO_COLOR: "1" }),
        await hasColor({}),
      ],
      [true, false, false],
    );
  });

  it("writes GitHub annotations and SARIF", async () => {
    const cwd = folderWith({ "a, b.pgn": game("1. e4 100% *") });
    assert.match(
      (await arbiter(["check", "--format", "github"], { cwd })).stdout,
      /^::error file=a%2C b.pgn,line=9,endLine=9,col=7,endColumn=11,title=unexpected-text::"100%25"/,
    );
    const [result] = JSON.parse((await arbiter(["check", "--format", "sarif"], { cwd })).stdout).runs[0]
      .results;
    assert.deepEqual(result.locations[0].physicalLocation, {
      artifactLocation: { uri: "a%2C%20b.pgn" },
      region: { startLine: 9, startColumn: 7, endLine: 9, endColumn: 11 },
    });
  });

  it("checks a file once, however it is named", async () =>
    assert.equal((await findingsOf(["k/a.pgn", "k"], { cwd: folderWith({ "k/a.pgn": WARNED }) })).length, 1));

  it("closes its JSON when a configuration stops it", async () => {
    assert.equal(
      (
        await findingsOf([], {
          cwd: folderWith({ "a.pgn": WARNED, "b/b.pgn": WARNED, "b/pgn-arbiter.json": "{" }),
        })
      ).length,
      1,
    );
  });
});

describe("pgn-arbiter format", () => {
  it("checks, rewrites, and is then content", async () => {
    const cwd = folderWith({ "a.pgn": game("1.e4   e5 *") });
    assert.deepEqual(
      await Promise.all(
        [["--check"], [], ["--check"]].map(
          async (args) => (await arbiter(["format", ...args], { cwd })).status,
        ),
      ),
      [1, 0, 0],
    );
    assert.equal(readFileSync(join(cwd, "a.pgn"), "utf8"), game("1. e4 e5 *"));
  });

  it("formats standard input, and says what it left", async () => {
    const { stdout, stderr } = await arbiter(["format", "-", "--style", "indented"], {
      input: game("1.e4 (1.d4) *") + game("1.e4 ( *"),
    });
    assert.equal(stdout, game("1. e4\n  (1. d4)\n*") + game("1.e4 ( *"));
    assert.match(stderr, /1 game with syntax errors/);
  });
});

describe("a long head of a file", () => {
  it("does not hide that it holds positions", async () => {
    const cwd = folderWith({ "a.txt": `${"# a remark\n".repeat(10_000)}8/8/8/8/8/8/8/K6k w - - 0 1\n` });
    assert.match((await arbiter(["check", "a.txt"], { cwd })).stdout, /No problems in 1 position/);
  });
});

describe("--settings", () => {
  it("yields to pgn-arbiter.json", async () => {
    const cwd = folderWith({
      "a.pgn": WARNED,
      "b/b.pgn": WARNED,
      "b/pgn-arbiter.json": '{"rules":{"missing-roster-tag":"error"}}',
    });
    const found = await findingsOf(
      ["--settings", '{"fixOnSave":true,"rules":{"missing-roster-tag":"off"}}'],
      {
        cwd,
      },
    );
    assert.deepEqual(summary(found), ["b/b.pgn error missing-roster-tag"]);
  });
});
