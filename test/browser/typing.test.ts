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
});

describe("a diagnostic's link", () => {
  it("opens its rule on the rules page", async () => {
    const editor = await workbench.open("link.pgn", `${ROSTER}\n1. e4 -- *\n`);
    await editor.squiggles("warning").waitFor();
    await (await editor.hover("--", { holding: ".marker" })).getByText("null-move").click();
    await workbench.webview().getByRole("heading", { name: "null-move" }).waitFor();
  });
});
