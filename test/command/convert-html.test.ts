import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, folderWith } from "../support/command";
import { game } from "../support/fixtures";

const convert = (args, options) => arbiter(["convert", "--to", "html", ...args], options);

describe("convert --to html", () => {
  it("writes UTF-8, named after its one file", async () => {
    const text = game("1. e4 {Très bien} *", { White: "Müller" }) + game("1. d4 *");
    const cwd = folderWith({ "club.pgn": Buffer.from(text, "latin1") });
    const { status, stderr } = await convert(["club.pgn", "--output", "club.html"], { cwd });
    assert.deepEqual([status, stderr], [0, ""]);
    assert.match(readFileSync(join(cwd, "club.html"), "utf8"), /<title>club<.*Müller.*Très bien/s);
  });

  it("joins games and positions, and names those that cannot be read", async () => {
    const cwd = folderWith({
      "a.pgn": "1. e4 *\n\n1. d4 Ke5 *\n",
      "b.epd": "4k3/8/8/8/8/8/8/4K3 w - - bm Kd2;\n8/8/8 w - -\n",
    });
    const { status, stdout, stderr } = await convert(["a.pgn", "b.epd"], { cwd });
    assert.equal(status, 1);
    assert.match(
      stderr,
      /^a\.pgn:3:7: Game 2 cannot be read\..*\nb\.epd:2:1: Position 2 cannot be read\..*\n$/,
    );
    assert.match(stdout, /<title>Games<.*<pre>1\. d4 Ke5 \*<\/pre>.*1\.♔d2.*<pre>8\/8\/8 w - -<\/pre>/s);
  });

  it("takes standard input, --variant and --add-openings", async () => {
    assert.match(
      (await convert(["-", "--add-openings"], { input: game("1. e4 c5 *") })).stdout,
      /B20 Sicilian/,
    );
    assert.match(
      (await convert(["-", "--variant", "glinski"], { input: "1. Nc3 *" })).stdout,
      /class="vertical"/,
    );
  });

  it("refuses a database, and writes nothing", async () => {
    const cwd = folderWith({ "big.pgn": game("1. e4 *").repeat(10_001) });
    const { status, stderr } = await convert(["big.pgn", "--output", "big.html"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /at most 10,000 games.*search/);
    assert.equal(existsSync(join(cwd, "big.html")), false);
    assert.equal((await convert(["big.pgn"], { cwd })).stdout, "");
  });
});
