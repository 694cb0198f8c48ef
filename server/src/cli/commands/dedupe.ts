import { Option } from "commander";
import { type Copy, Duplicates } from "../../collection/duplicates";
import { summariesOf } from "../../collection/store";
import { resolveSettings } from "../../config/configuration";
import { FILE_TYPES } from "../../document/file-type";
import { canSpell } from "../../encoding/spelling";
import { CopyMerger, type CopySource, doubtNotice } from "../../operations/copy-merger";
import { type DedupeOptions, listCandidates, type Listed } from "../../operations/dedupe";
import { KnownEntries, type Place } from "../../operations/known-entries";
import { headingOf } from "../../operations/merge-copies";
import { countOf, sentencesOf } from "../../text/wording";
import { fileCommand } from "../command";
import type { Driver } from "../driver/driver";
import type { InputFile } from "../driver/input-file";
import { UserError } from "../failure";
import type { EntryTexts } from "../io/entries";

type File = InputFile<DedupeOptions, Listed>;

/** What a game without an end would most readily take for its own. */
const BARE_GAME = "1. e4 *";

/** The files are read once to find the copies, and again to merge them and write what is kept. */
async function dedupeFiles(
  driver: Driver<DedupeOptions, Listed>,
  { against = [] }: { against?: string[] },
): Promise<void> {
  const { output } = driver;
  const duplicates = new Duplicates();
  const merger = new CopyMerger();
  const known = new KnownEntries();
  let isPgn: boolean | undefined;
  let chessCount = 0;
  /** Of the next batch's first entry, among those of all files. */
  let firstIndex = 0;

  function sourceOf({ input, configuration }: File, texts: EntryTexts, at: number): CopySource {
    // A slice would keep the text around it in memory.
    const text = structuredClone(texts.at(at));
    const spellings = texts.spellingsAt(at);
    const canBecome = (merged: string): boolean => canSpell(text, spellings, merged, output.codePage);
    return { text, settings: resolveSettings(configuration), isEpd: input.type === "epd", canBecome };
  }

  function visit(file: File): Promise<void> {
    const { path, input, isReference } = file;
    if ((isPgn ??= input.type === "pgn") !== (input.type === "pgn"))
      throw new UserError(
        `games and positions cannot ${against.length > 0 ? "be compared" : "go into one output"}. Name the files of one kind.`,
      );
    return file.apply({ withTexts: against.length > 0 }, (done) => {
      const { result, texts, count, before } = done;
      const games = summariesOf(result.page);
      const placeOf = ({ index, line }: { index: number; line: number }): Place => ({
        file: path,
        line: before.end.line + line,
        index: firstIndex + index,
      });
      if (isReference) known.count += texts.length;
      for (const text of result.texts)
        known.addText(placeOf(text), text.fingerprint, isPgn ? "game" : "position");
      result.candidates.forEach((candidate, row) => {
        const { index, hash, key } = candidate;
        const copy: Copy = { ...placeOf(candidate), hash };
        if (known.changes.has(copy.index)) return;
        if (isPgn) duplicates.addGame(copy, games[row], key);
        else duplicates.addPosition(copy, key);
        const source = (): CopySource => sourceOf(file, texts, index);
        const own = known.add(copy, source);
        if (own) merger.hold(own, source);
      });
      firstIndex += texts.length;
      if (!isReference) chessCount += count;
    });
  }

  if (against.length > 0) await driver.forEachReference(against, visit);
  await driver.forEachFile(visit);

  output.isPgn = isPgn ?? true;
  let index = 0;
  let follows = true;
  await driver.readAgain((file, texts, isLeftOut) =>
    texts.all().forEach((text, at) => {
      if (file.isReference) return known.reach(index++, () => sourceOf(file, texts, at));
      merger.reach(index, () => sourceOf(file, texts, at));
      const { changes } = known.changes.has(index) ? known : merger;
      let changed = changes.get(index);
      if (changes.delete(index++) && changed === undefined) {
        changed = isPgn ? headingOf(text) : "";
        // A heading hides the game above it from the writer, so that game is ended for whatever may come.
        if (changed) output.endEntry(changed + BARE_GAME);
      }
      if (isLeftOut(at)) changed = "";
      if (changed !== "") output.copy({ input: file.input, texts }, at, changed, follows);
      follows = changed !== "";
    }),
  );

  const doubts = duplicates.doubts
    .filter(({ copy }) => copy.index >= known.count)
    .map((doubt) => ({ copy: doubt.copy, text: doubtNotice(doubt) }));
  const notices = [...known.notices, ...merger.notices, ...doubts].sort(
    (a, b) => a.copy.index - b.copy.index,
  );
  await driver.tell(notices.map(({ copy, text }) => `${copy.file}:${copy.line}: ${text}`));
  const droppedCount = merger.droppedCount + known.droppedCount;
  const kept = countOf(chessCount - droppedCount, output.isPgn ? "game" : "position");
  const unsettledCount = notices.length - droppedCount;
  await driver.tell(
    sentencesOf(
      `Dropped ${countOf(droppedCount, "copy", "copies")}, and kept ${kept}.`,
      unsettledCount > 0 && `Look at the ${countOf(unsettledCount, "repeat")} among them.`,
      known.richerCount > 0 &&
        `To keep what ${countOf(known.richerCount, "dropped copy", "dropped copies")} would add, join the files without --against.`,
    ),
  );
}

export const dedupe = fileCommand({
  name: "dedupe",
  description: "merge the copies of each game, and drop repeated positions",
  activity: "comparing",
  types: FILE_TYPES,
  flags: [
    new Option("--against <path>", "leave out what this file or folder has; repeatable").argParser(
      (path, earlier: string[] = []) => [...earlier, path],
    ),
  ],
  readsTwice: true,
  operation: listCandidates,
  run: dedupeFiles,
});
