import assert from "node:assert/strict";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { game, START } from "../support/fixtures";

describe("pgn-arbiter fen", () => {
  it("prints the board, the checklist and the verdict", () => {
    const { stdout, status } = arbiter(["fen", "P3k3/8/8/8/8/8/8/4K3 w - - 0 1"]);
    assert.equal(status, 1);
    assert.match(stdout, /^8 !P! \./);
    assert.match(stdout, /✗ A pawn stands on a8/);
    assert.match(stdout, /\nDrawable but not legal\n$/);
  });

  it("prints JSON", () => {
    const { stdout, status } = arbiter(["fen", START, "--format", "json"]);
    const { verdict, checks } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, checks.length], [0, "Legal position", 20]);
    assert.deepEqual(Object.keys(checks[0]), ["rule", "status", "message", "squares"]);
  });
});

describe("pgn-arbiter board", () => {
  const cwd = folderWith({ "a.pgn": game("1. d4 *") + game("1. e4 e5 2. Ke3 *"), "a.fen": `${START}\n` });
  const board = (...args) => arbiter(["board", ...args], { cwd });

  it("draws any ply of any game", () =>
    assert.match(board("a.pgn", "--game", "2", "--ply", "1").stdout, /^4 {2}\. {2}\. {2}\. {2}\. \[P\]/m));
  it("flips", () => assert.match(board(START, "--flip").stdout, /^1 {2}R {2}N {2}B {2}K/));
  it("writes SVG", () => assert.match(board("a.fen", "--format", "svg").stdout, /^<svg xmlns[^]*<\/svg>\n$/));
  it("draws a C/CIF board with its promotion zones, and its surrogate grid", () => {
    assert.equal(board("11x21v+15-r5=").stdout.split("\n\n")[0].match(/W/g).length, 11);
    assert.match(board("11x21v+15-r5=", "--surrogate").stdout, /^11 .* f6 /m);
    assert.match(board("21x11h+15-r4=").stderr, /does not close/);
  });
  it("draws C/CIF's own example, lying horizontally", () => {
    const [picture, legend] = board("21x11h+15-r5=").stdout.split("\n\n");
    assert.match(legend, /^91 cells, horizontal/);
    assert.equal(picture.match(/W/g).length, 6);
  });
  it("draws a plain board of squares", () => {
    assert.match(board("8x8").stdout, /^ *8( +W){8}\n[^]*^ *1( +B){8}\n +a +b .* h\n\n64 cells, square/m);
    assert.match(board("10x8", "--format", "svg").stdout, /^<svg/);
  });
  it("says where a game stops short", () => {
    const { status, stderr } = board("a.pgn", "--game", "2");
    assert.equal(status, 1);
    assert.match(stderr, /After 1\.\.\. e5\. 2\. Ke3 is illegal/);
  });
  it("refuses a game or ply that is not there", () => {
    assert.deepEqual([board("a.pgn", "--game", "3").status, board("a.pgn", "--ply", "2").status], [2, 2]);
  });
});

describe("positions on standard input", () => {
  it("are known by their look", () => {
    assert.deepEqual(
      findingsOf(["-"], { input: `# suite\n${START.slice(0, -4)} bm e5;\n` }).map(({ rule }) => rule),
      ["illegal-move"],
    );
  });
});
