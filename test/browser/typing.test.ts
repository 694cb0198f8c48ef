import { dirname } from "node:path";
import assert from "node:assert/strict";
import { latestServerProcesses } from "./rig/server-process";
import { workbench } from "./rig/shared";

const tags = (round, white, result) =>
  `[Event "Club Championship"]\n[Site "Oslo NOR"]\n[Date "2026.03.14"]\n[Round "${round}"]\n[White "${white}"]\n[Black "Berg, Ola"]\n[Result "${result}"]\n\n`;

// It finds the server with ps, and pauses it with a signal.
(process.platform === "win32" ? describe.skip : describe)("typing", () => {
  it("enters a round of games, whether the server answers at once or long after", async () => {
    const editor = await workbench.open("round.pgn", "1. e4");
    const { keyboard } = workbench.page;
    const suggestion = (text) =>
      workbench.page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: text }).waitFor();
    /** The list is made at the first letter, and used after the last. */
    async function startGame() {
      await keyboard.type("n");
      await suggestion("New game");
      await keyboard.type("ew");
      await suggestion("New game");
      await keyboard.press("Tab");
    }
    async function fields(...values) {
      for (const value of values) {
        await keyboard.type(value);
        await keyboard.press("Tab");
      }
    }
    async function typeUnanswered(text) {
      const servers = latestServerProcesses(dirname(dirname(editor.path)));
      assert.equal(servers.length, 1);
      process.kill(servers[0], "SIGSTOP");
      try {
        await keyboard.type(text);
      } finally {
        process.kill(servers[0], "SIGCONT");
      }
    }

    // A finding shows that the server has started.
    await editor.squiggles("warning").first().waitFor();
    await editor.focus();
    await keyboard.press("ControlOrMeta+A");
    await keyboard.press("Delete");

    await startGame();
    await fields("Club Championship", "Oslo NOR", "2026.03.14", "1", "Lindqvist, Åsa", "Berg, Ola", "½-½");
    await keyboard.type("1. e4 e5 Nf");
    await suggestion("Nf3");
    await keyboard.press("Tab");
    await keyboard.type(" Nc6");
    await suggestion("Nc6");
    await keyboard.type("\n\n");

    // In the tags, Tab keeps what was typed and Enter takes the suggestion.
    await startGame();
    await fields("", "", "", "2");
    await keyboard.type("Li");
    await suggestion("Lindqvist");
    await keyboard.press("Tab");
    await keyboard.type("Ber");
    await suggestion("Berg, Ola");
    await keyboard.press("Enter");
    await fields("", "");
    await keyboard.type("1. d4 d5 2. c4 1");
    // A number does not bring up the list by itself.
    await keyboard.press("Escape");
    await keyboard.press("Control+Space");
    await suggestion("1-0");
    await keyboard.type("-0");
    await editor.root.locator(".view-line", { hasText: /Result."1-0"/ }).waitFor();
    await suggestion("1-0");
    await keyboard.press("Tab");
    await keyboard.type("\n\n");

    await startGame();
    await fields("", "", "", "3", "Li", "Berg, Ola", "");
    await typeUnanswered("1. d4 d5 2. c4 1-0\n\nnew");
    await editor.root
      .locator(".view-line", { hasText: /Result."1-0"/ })
      .nth(1)
      .waitFor();
    await suggestion("New game");
    await keyboard.press("Tab");
    await fields("", "", "", "4", "Li", "Berg, Ola", "");
    await keyboard.type("1. 1. c4");

    await editor.expectText(
      `${tags(1, "Lindqvist, Åsa", "½-½")}1. e4 e5 2. Nf3 Nc6 ½-½\n\n` +
        `${tags(2, "Li", "1-0")}1. d4 d5 2. c4 1-0\n\n` +
        `${tags(3, "Li", "1-0")}1. d4 d5 2. c4 1-0\n\n` +
        `${tags(4, "Li", "*")}1. 1. c4 *\n\n\n\n`,
    );
    await keyboard.press("Escape");
    await (await editor.hover("1. 1.", { holding: ".marker" })).getByText("repeated-move-number").click();
    await workbench.webview().getByRole("heading", { name: "repeated-move-number" }).waitFor();
  });
});
