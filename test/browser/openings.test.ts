import { game } from "../support/fixtures";
import { expectShown, openWithPreview } from "./rig/preview";
import { workbench } from "./rig/shared";

const [RUY, DUTCH] = [
  "1. e4 e5 (1... c5) 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 O-O 8. c3 d5 *",
  "1. d4 f5 *",
];

describe("opening names", () => {
  it("follow the cursor in the preview", async () => {
    const editor = await openWithPreview(game(RUY));
    await editor.click("c5");
    await expectShown("#opening", /B20 Sicilian Defense/);
    await editor.click("Bb5");
    await expectShown("#opening", /C60 Ruy Lopez/);
  });

  it("are added to all games of a file", async () => {
    const editor = await workbench.open("bare.pgn", game(RUY) + game(DUTCH));
    await workbench.run("PGN: Add ECO and Opening Tags to All Games");
    await editor.expectText(
      game(RUY, { ECO: "C89", Opening: "Ruy Lopez: Marshall Attack" }) +
        game(DUTCH, { ECO: "A80", Opening: "Dutch Defense" }),
    );
  });
});
