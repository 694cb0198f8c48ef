import assert from "node:assert/strict";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game, START } from "../support/fixtures";

describe("pgn-arbiter fen", () => {
  it("prints the board, the checklist and the verdict", async () => {
    const { stdout, status } = await arbiter(["fen", "P3k3/8/8/8/8/8/8/4K3 w - - 0 1"]);
    assert.equal(status, 1);
    assert.match(stdout, /^8 !P! \./);
    assert.match(stdout, /✗ A pawn stands on a8/);
    assert.match(stdout, /\nDrawable but not legal\n$/);
  });

  it("prints JSON", async () => {
    const { stdout, status } = await arbiter(["fen", START, "--format", "json"]);
    const { verdict, checks } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, checks.length], [0, "Legal position", 20]);
    assert.deepEqual(Object.keys(checks[0]), ["rule", "status", "message", "squares"]);
  });
});

describe("pgn-arbiter board", () => {
  const cwd = folderWith({ "a.pgn": game("1. d4 *") + game("1. e4 e5 2. Ke3 *"), "a.fen": `${START}\n` });
  const board = (...args) => arbiter(["board", ...args], { cwd });

  it("draws any ply of any game", async () =>
    assert.match(
      (await board("a.pgn", "--game", "2", "--ply", "1")).stdout,
      /^4 {2}\. {2}\. {2}\. {2}\. \[P\]/m,
    ));
  it("flips", async () => assert.match((await board(START, "--flip")).stdout, /^1 {2}R {2}N {2}B {2}K/));
  it("writes SVG", async () =>
    assert.match((await board("a.fen", "--format", "svg")).stdout, /^<svg xmlns[^]*<\/svg>\n$/));
  it("draws a C/CIF board with its promotion zones, and its surrogate grid", async () => {
    assert.equal((await board("11x21v+15-r5=")).stdout.split("\n\n")[0].match(/W/g).length, 11);
    assert.match((await board("11x21v+15-r5=", "--surrogate")).stdout, /^11 .* f6 /m);
    assert.match((await board("21x11h+15-r4=")).stderr, /does not close/);
  });
  it("draws C/CIF's own example, lying horizontally", async () => {
    const [picture, legend] = (await board("21x11h+15-r5=")).stdout.split("\n\n");
    assert.match(legend, /^91 cells, horizontal/);
    assert.equal(picture.match(/W/g).length, 6);
  });
  it("draws a plain board of squares", async () => {
    assert.match(
      (await board("8x8")).stdout,
      /^ *8( +W){8}\n[^]*^ *1( +B){8}\n +a +b .* h\n\n64 cells, square/m,
    );
    assert.match((await board("10x8", "--format", "svg")).stdout, /^<svg/);
  });
  it("says where a game stops short", async () => {
    const { status, stderr } = await board("a.pgn", "--game", "2");
    assert.equal(status, 1);
    assert.match(stderr, /After 1\.\.\. e5\. 2\. Ke3 is illegal/);
  });
  it("refuses a game or ply that is not there", async () => {
    assert.deepEqual(
      [(await board("a.pgn", "--game", "3")).status, (await board("a.pgn", "--ply", "2")).status],
      [2, 2],
    );
  });
});

describe("positions on standard input", () => {
  it("are known by their look", async () => {
    assert.deepEqual(
      (await findingsOf(["-"], { input: `# suite\n${START.slice(0, -4)} bm e5;\n` })).map(({ rule }) => rule),
      ["illegal-move"],
    );
  });
});
