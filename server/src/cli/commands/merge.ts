import { inFile } from "../../operations/batch";
import { Merging, MOST_NAMED } from "../../operations/merge";
import { LIMITS } from "../../pgn/limits";
import { countOf } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { writeGame } from "../../tree/write-game";
import { numberOption } from "../arguments";
import { fileCommand } from "../command";
import { ConfigurationError } from "../failure";

function tooLong(plies: number | undefined): Error {
  const advice =
    plies === undefined
      ? "Give --plies, as in --plies 20, to take only the start of each game."
      : "Give fewer --plies, or fewer games.";
  return new ConfigurationError(
    `the merged game would have over ${countOf(LIMITS.gameLength, "character")}, which is too long to be read again. ${advice}`,
  );
}

export const merge = fileCommand({
  name: "merge",
  description: "join games into one tree for each start position",
  activity: "merging",
  flags: [numberOption("--plies <n>", "cut each line after this many half-moves", 1)],
  async run(driver, { plies }: { plies?: number }) {
    const { output } = driver;
    const merging = new Merging(plies);
    const { merger } = merging;
    let lineEnd: string | undefined;
    output.codec = "utf8";
    await driver.forEachFile(async (file) => {
      await file.applyHere(
        (batch) => {
          const merged = merging.add(batch);
          if (merger.isTooLong) throw tooLong(plies);
          return merged;
        },
        async (done) => {
          const { result, before } = done;
          await driver.tell(
            result.disagreements.map((found) => `${file.path}:${inFile(found, before).line}: ${found.text}`),
          );
          // These come first. After a merged game, moves without tags would be read as part of it.
          for (const index of result.leftOver) output.copy(done, index);
        },
      );
      lineEnd ??= file.input.lineEnd;
    });
    // The merger refuses what is plainly too long, and the text itself settles the rest.
    const texts = merger.finish().map((tree) => writeGame(tree));
    if (texts.some((text) => text.replaceAll("\n", lineEnd ?? "\n").length > LIMITS.gameLength))
      throw tooLong(plies);
    for (const text of texts) output.add(text, lineEnd ?? "\n");
    output.endEntry();

    const unnamed = merging.disagreementCount - MOST_NAMED;
    const { droppedTags } = merger;
    await driver.tell([
      unnamed > 0 &&
        `Likewise for ${countOf(unnamed, "more glyph or score", "more glyphs or scores")}. Search the output for "Also judged" and "Also scored".`,
      droppedTags.length > 0 && `Left out the ${tagsNamed(droppedTags)}, in which the games differ.`,
      merging.escapeCount > 0 && escapesLeftOut(merging.escapeCount),
    ]);
  },
});
