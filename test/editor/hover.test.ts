import assert from "node:assert/strict";
import { commands, ConfigurationTarget, type Hover, type MarkdownString, workspace } from "vscode";
import { openPgn, rangeOf } from "./documents";
import { eventually } from "./eventually";
import { ROSTER } from "./roster";

async function hoverOn(word: string, text: string): Promise<MarkdownString> {
  const document = await openPgn(text);
  const { start } = rangeOf(document, word);
  return eventually(async () => {
    const [hover] = await commands.executeCommand<Hover[]>(
      "vscode.executeHoverProvider",
      document.uri,
      start,
    );
    assert.ok(hover, `No hover on ${word}.`);
    return hover.contents[0] as MarkdownString;
  });
}

describe("a hover", () => {
  it("holds the image and the FEN of a move in a variation", async () => {
    const { value } = await hoverOn("Nf3", `${ROSTER}\n1. e4 (1. Nf3) *`);
    assert.match(value, /\]\(data:image\/svg\+xml/);
    assert.ok(value.includes("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"), value);
  });

  it("explains a NAG", async () => {
    assert.match((await hoverOn("$1", `${ROSTER}\n1. e4 $1 *`)).value, /good move/i);
  });

  it("can neither run commands nor hold HTML", async () => {
    const { isTrusted, supportHtml } = await hoverOn("e4", `${ROSTER}\n1. e4 *`);
    assert.ok(!isTrusted && !supportHtml);
  });
});

describe("a FEN in a program", () => {
  const setFenHover = (value) =>
    workspace.getConfiguration("pgn").update("fenHover", value, ConfigurationTarget.Global);
  after(() => setFenHover(undefined));

  it("has a hover until the setting turns it off", async () => {
    const content = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    const document = await workspace.openTextDocument({ language: "plaintext", content });
    const hovers = () =>
      commands.executeCommand("vscode.executeHoverProvider", document.uri, document.positionAt(3));
    await eventually(async () => assert.match((await hovers())[0].contents[0].value, /Legal position/));
    await setFenHover(false);
    await eventually(async () => assert.deepEqual(await hovers(), []));
  });
});
