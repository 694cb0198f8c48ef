import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { arbiter, folderWith } from "../support/command";
import { game } from "../support/fixtures";

describe("commands that join files", () => {
  it("give no game another file's tags", async () => {
    const cwd = folderWith({ "a.pgn": '[Event "T"]\n[White "x"]\n', "b.pgn": "1. c4 c5 *\n" });
    const { stdout } = await arbiter(["convert", "--to", "pgn", "a.pgn", "b.pgn"], { cwd });
    assert.deepEqual(
      parsePgn(stdout).map(({ headers, moves }) => [headers.get("White"), moves.children.length]),
      [
        ["x", 0],
        ["?", 1],
      ],
    );
  });

  it("add opening names that fit a file in any encoding", async () => {
    const text = game("1. e4 *", { White: "Müller" }) + game("1. d4 Nf6 2. c4 g6 3. Nc3 d5 *");
    const cwd = folderWith({ "a.pgn": Buffer.from(text, "latin1") });
    const { stdout } = await arbiter(["convert", "--to", "pgn", "--add-openings", "a.pgn"], {
      cwd,
      encoding: "latin1",
    });
    assert.match(stdout, /"Müller"[^]*\[Opening "Grunfeld Defense"\]/);
  });
});
