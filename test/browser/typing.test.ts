import { eventually } from "../editor/eventually";
import { ROSTER } from "../editor/roster";
import { workbench } from "./rig/shared";

describe("typing a game", () => {
  it("takes a suggestion on Tab, with its number, and never on a space or Enter", async () => {
    const editor = await workbench.open("typing.pgn", `${ROSTER}\n`);
    const { keyboard } = workbench.page;
    const suggestion = (text) =>
      workbench.page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: text }).waitFor();
    await editor.squiggles("warning").waitFor();
    await editor.focus();
    await keyboard.press("ControlOrMeta+End");
    await keyboard.type("1. e4 e5 Nf");
    await suggestion("Nf3");
    await keyboard.press("Tab");
    await keyboard.type(" Nc");
    await suggestion("Nc6");
    await keyboard.press("Enter");
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Nf3 Nc\n`);
  });

  it("tabs through the tags of two games of one event, and keeps one result", async () => {
    const editor = await workbench.open("round.pgn", "");
    const { keyboard } = workbench.page;
    const suggestion = (text) =>
      workbench.page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: text }).waitFor();
    async function startGame() {
      let tries = 0;
      await eventually(async () => {
        if (tries++ > 0) for (let count = 0; count < 3; count++) await keyboard.press("Backspace");
        await keyboard.type("new");
        await workbench.page
          .locator(".suggest-widget.visible", { hasText: "New game" })
          .waitFor({ timeout: 3000 });
      });
      await keyboard.press("Tab");
    }
    /** `listed` is the suggestion that is on show when Tab is pressed. */
    async function field(value, listed) {
      await keyboard.type(value, { delay: 30 });
      if (listed) await suggestion(listed);
      await keyboard.press("Tab");
    }
    await editor.focus();
    await startGame();
    for (const value of ["Club Championship", "Oslo NOR", "2026.03.14", "1", "Lindqvist, Åsa", "Berg, Ola"])
      await field(value);
    await field("1-0", "1-0");
    await keyboard.type("e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#");
    await keyboard.type("\n\n");

    await startGame();
    for (const value of ["", "", "", "2"]) await field(value);
    await field("Li", "Lindqvist");
    await keyboard.type("Ber", { delay: 30 });
    await suggestion("Berg, Ola");
    await keyboard.press("Enter");
    await field("");
    await field("");
    await keyboard.type("d4 d5 2. c4 1/2-1/2", { delay: 30 });
    await editor.root.locator(".view-line", { hasText: /Result."1\/2-1\/2"/ }).waitFor();
    const tags = (round, white, result) =>
      `[Event "Club Championship"]\n[Site "Oslo NOR"]\n[Date "2026.03.14"]\n[Round "${round}"]\n[White "${white}"]\n[Black "Berg, Ola"]\n[Result "${result}"]\n\n`;
    await editor.expectText(
      `${tags(1, "Lindqvist, Åsa", "1-0")}1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n${tags(2, "Li", "1/2-1/2")}1. d4 d5 2. c4 1/2-1/2\n\n`,
    );
  });

  it("completes a move in German letters", async () => {
    const editor = await workbench.open("german.pgn", `${ROSTER}\n1. e4 e5 2. Sf3 Sc6 `);
    await editor.squiggles("warning").first().waitFor();
    await editor.focus();
    await workbench.page.keyboard.press("ControlOrMeta+End");
    await workbench.page.keyboard.type("Lb");
    await workbench.page
      .locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: "Lb5" })
      .waitFor();
    await workbench.page.keyboard.press("Tab");
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Sf3 Sc6 3. Lb5`);
  });
});

describe("a diagnostic's link", () => {
  it("opens its rule on the rules page", async () => {
    const editor = await workbench.open("link.pgn", `${ROSTER}\n1. e4 -- *\n`);
    await editor.squiggles("warning").waitFor();
    await (await editor.hover("--", { holding: ".marker" })).getByText("null-move").click();
    await workbench.webview().getByRole("heading", { name: "null-move" }).waitFor();
  });
});
