import assert from "node:assert/strict";
import { type CodeAction, commands, workspace } from "vscode";
import { expectRules, openPgn } from "./documents";
import { ROSTER } from "./roster";

/** Applies a quick fix to the text's one finding, and returns the text once that is clean. */
async function fix(text: string, rule: string, title: string): Promise<string> {
  const document = await openPgn(text);
  const [{ range }] = await expectRules(document, [rule]);
  const actions = await commands.executeCommand<CodeAction[]>(
    "vscode.executeCodeActionProvider",
    document.uri,
    range,
  );
  const edit = actions.find((action) => action.title.startsWith(title))?.edit;
  assert.ok(edit, `Offered: ${actions.map((action) => action.title).join("; ")}`);
  await workspace.applyEdit(edit);
  await expectRules(document, []);
  return document.getText();
}

describe("a code action", () => {
  it("adds a missing tag in roster order", async () => {
    const game = `${ROSTER}\n1. e4 *\n`;
    assert.equal(
      await fix(game.replace('[Site "?"]\n', ""), "missing-roster-tag", "Add the missing tag"),
      game,
    );
  });

  it("completes a FEN of four fields", async () => {
    const game = `${ROSTER}[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. e4 *\n`;
    assert.equal(await fix(game.replace(" 0 1", ""), "fen-field-count", 'Append " 0 1"'), game);
  });
});
