import { readTrees, type Trees, unpack } from "../../operations/merge";
import { LIMITS } from "../../pgn/limits";
import { countOf } from "../../text/wording";
import { escapesLeftOut, tagsNamed } from "../../tree/left-out";
import { TreeMerger } from "../../tree/merge";
import { describeDisagreement } from "../../tree/merged-lines";
import { writeGame } from "../../tree/write-game";
import { numberOption } from "../arguments";
import { fileCommand } from "../command";
import type { Done } from "../driver/input-file";
import { ConfigurationError } from "../failure";

/** Two annotated books can disagree on thousands of moves. */
const MOST_NAMED = 20;
/** A deeper tree costs about as much to pass between threads as to read, and a very deep one overflows the stack. */
const MOST_PLIES_ON_THREADS = 60;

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
  operation: readTrees,
  async run(driver, { plies }: { plies?: number }) {
    const { output } = driver;
    const merger = new TreeMerger({ plies });
    let lineEnd: string | undefined;
    let [escapeCount, disagreementCount] = [0, 0];

    function take(done: Done<Trees>): string[] {
      const notices: string[] = [];
      const { input, result, before } = done;
      for (const { tree, isCut, line } of result.games) {
        for (const disagreement of merger.add(unpack(tree), isCut))
          if (disagreementCount++ < MOST_NAMED)
            notices.push(`${input.path}:${before.end.line + line}: ${describeDisagreement(disagreement)}`);
        if (merger.isTooLong) throw tooLong(plies);
      }
      // These come first. After a merged game, moves without tags would be read as part of it.
      for (const index of result.leftOver) output.copy(done, index);
      escapeCount += result.escapeCount;
      lineEnd ??= input.lineEnd;
      return notices;
    }

    output.codec = "utf8";
    await driver.forEachFile((file) =>
      plies && plies <= MOST_PLIES_ON_THREADS
        ? file.apply({ plies }, take)
        : file.applyHere((batch) => readTrees(batch, { plies }), take),
    );
    // The merger refuses what is plainly too long, and the text itself settles the rest.
    const texts = merger.finish().map((tree) => writeGame(tree));
    if (texts.some((text) => text.replaceAll("\n", lineEnd ?? "\n").length > LIMITS.gameLength))
      throw tooLong(plies);
    for (const text of texts) output.add(text, lineEnd ?? "\n");
    output.endEntry();

    const unnamed = disagreementCount - MOST_NAMED;
    const { droppedTags } = merger;
    await driver.tell([
      unnamed > 0 &&
        `Likewise for ${countOf(unnamed, "more glyph or score", "more glyphs or scores")}. Search the output for "Also judged" and "Also scored".`,
      droppedTags.length > 0 && `Left out the ${tagsNamed(droppedTags)}, in which the games differ.`,
      escapeCount > 0 && escapesLeftOut(escapeCount),
    ]);
  },
});
