import { type Copy, Duplicates } from "../../collection/duplicates";
import { summariesOf } from "../../collection/store";
import { resolveSettings } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { canSpell } from "../../encoding/spelling";
import { CopyMerger, type CopySource, doubtNotice } from "../../operations/copy-merger";
import { listCandidates } from "../../operations/dedupe";
import { headingOf } from "../../operations/merge-copies";
import { countOf } from "../../text/wording";
import { fileCommand } from "../command";
import type { Driver } from "../driver/driver";
import type { InputFile } from "../driver/input-file";
import { UserError } from "../failure";
import type { EntryTexts } from "../io/entries";

type Listed = ReturnType<typeof listCandidates>;

/** What a game without an end would most readily take for its own. */
const BARE_GAME = "1. e4 *";

/** The files are read once to find the copies, and again to merge them and write what is kept. */
async function dedupeFiles(driver: Driver<object, Listed>): Promise<void> {
  const { output } = driver;
  const duplicates = new Duplicates();
  const merger = new CopyMerger();
  let isPgn: boolean | undefined;
  let chessCount = 0;
  /** Of the next batch's first entry, among those of all files. */
  let firstIndex = 0;

  function sourceOf(
    { input, configuration }: InputFile<object, Listed>,
    texts: EntryTexts,
    at: number,
  ): CopySource {
    // A slice would keep the text around it in memory.
    const text = structuredClone(texts.at(at));
    const spellings = texts.spellingsAt(at);
    const canBecome = (merged: string): boolean => canSpell(text, spellings, merged, output.codePage);
    return { text, settings: resolveSettings(configuration), isEpd: input.type === "epd", canBecome };
  }

  await driver.forEachFile((file) => {
    if ((isPgn ??= file.input.type === "pgn") !== (file.input.type === "pgn"))
      throw new UserError("games and positions cannot go into one output. Name the files of one kind.");
    return file.apply({}, (done) => {
      const { result, texts, count, before } = done;
      const games = summariesOf(result.page);
      result.candidates.forEach(({ index, line, hash, key }, row) => {
        const copy: Copy = { file: file.path, line: before.end.line + line, index: firstIndex + index, hash };
        if (isPgn) duplicates.addGame(copy, games[row], key);
        else duplicates.addPosition(copy, key);
        merger.hold(copy, () => sourceOf(file, texts, index));
      });
      firstIndex += texts.length;
      chessCount += count;
    });
  });

  output.isPgn = isPgn ?? true;
  let index = 0;
  let follows = true;
  await driver.readAgain((file, texts, isLeftOut) =>
    texts.all().forEach((text, at) => {
      merger.reach(index, () => sourceOf(file, texts, at));
      let changed = merger.changes.get(index);
      if (merger.changes.delete(index++) && changed === undefined) {
        changed = isPgn ? headingOf(text) : "";
        // A heading hides the game above it from the writer, so that game is ended for whatever may come.
        if (changed) output.endEntry(changed + BARE_GAME);
      }
      if (isLeftOut(at)) changed = "";
      if (changed !== "") output.copy({ input: file.input, texts }, at, changed, follows);
      follows = changed !== "";
    }),
  );

  const doubts = duplicates.doubts.map((doubt) => ({ copy: doubt.copy, text: doubtNotice(doubt) }));
  const notices = [...merger.notices, ...doubts].sort((a, b) => a.copy.index - b.copy.index);
  await driver.tell(notices.map(({ copy, text }) => `${copy.file}:${copy.line}: ${text}`));
  const { droppedCount } = merger;
  const kept = countOf(chessCount - droppedCount, output.isPgn ? "game" : "position");
  const unsettledCount = notices.length - droppedCount;
  const unsettled = unsettledCount > 0 ? ` Look at the ${countOf(unsettledCount, "repeat")} among them.` : "";
  await driver.tell(`Dropped ${countOf(droppedCount, "copy", "copies")}, and kept ${kept}.${unsettled}`);
}

export const dedupe = fileCommand({
  name: "dedupe",
  description: "merge the copies of each game, and drop repeated positions",
  activity: "comparing",
  types: FILE_TYPES,
  readsTwice: true,
  operation: listCandidates,
  run: dedupeFiles,
});
