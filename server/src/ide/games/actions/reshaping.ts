// Setting and removing tags, and stripping.
import { mistakeIn, noticesOf, reshapeGame, type Reshaping } from "../../../operations/reshape";
import { capitalized, countOf, sentencesOf } from "../../../text/wording";
import { Refused } from "./host";
import type { Job } from "./job";
import { filesNamed, gameNamed } from "./messages";
import type { Wording } from "./plan";
import type { StoredFile } from "./stored-file";

/** Such as "Remove the Site tag from" and "Removed the Site tag from". The games follow. */
interface Verbs {
  asked: string;
  done: string;
}

export async function reshapeGames(reshaping: Reshaping, verbs: Verbs, job: Job): Promise<Wording> {
  const { sources, plan, host } = job;
  const mistake = mistakeIn(reshaping);
  if (mistake) throw new Refused(mistake);
  const effects = { keptComments: 0, lostMarks: 0 };
  const changedFiles: StoredFile[] = [];
  let [seenCount, changedCount, refusedCount, firstRefusal] = [0, 0, 0, ""];

  for (const { file, entries } of await sources.whole()) {
    const changed = new Map<number, string>();
    for (const entry of entries) {
      const { text } = file.gameAt(entry);
      const result = reshapeGame(text, reshaping, file.settings, file.lineEnd);
      if ("reason" in result) {
        if (refusedCount++ === 0) firstRefusal = `${gameNamed(file.uri, entry)}: ${result.reason}`;
      } else {
        if (result.text !== text) changed.set(entry, result.text);
        effects.keptComments += result.keptComments;
        effects.lostMarks += result.lostMarks;
      }
      await host.pause(++seenCount / sources.count);
    }
    if (changed.size === 0) continue;
    changedCount += changed.size;
    changedFiles.push(file);
    await plan.rewrite(file, async (writer) => {
      for (let entry = 0; entry < file.count; entry++) {
        writer.keep(file, entry, changed.get(entry));
        await host.pause(seenCount / sources.count);
      }
    });
  }

  const notice = sentencesOf(
    refusedCount > 0 && `${countOf(refusedCount, "game")} cannot be changed. ${capitalized(firstRefusal)}`,
    ...noticesOf(effects),
  );
  if (changedCount === 0) throw new Refused(notice || "There is nothing to change in these games.");
  const what = `${countOf(changedCount, "game")} of ${filesNamed(changedFiles)}`;
  return {
    question: changedCount > 1 ? `${verbs.asked} ${what}?` : undefined,
    summary: `${verbs.done} ${what}.`,
    notice,
  };
}
