// Copying, moving and deleting games.
import type { FileEncoding } from "../../../encoding/file-encoding";
import { headingOf } from "../../../operations/merge-copies";
import { holdsGameStart } from "../../../pgn/annotations/comments";
import { conflictsIn } from "../../../pgn/conflicts";
import { parseGame } from "../../../pgn/parser";
import { endOfGame } from "../../../pgn/splitter";
import { textOf } from "../../../text/span";
import { capitalized, countOf } from "../../../text/wording";
import { Refused } from "./host";
import type { Job } from "./job";
import { filesNamed, gameNamed, nameOf, nothingDone } from "./messages";
import type { Wording } from "./plan";
import type { Sources } from "./sources";
import type { StoredFile } from "./stored-file";
import { addTo, type Target, targetAt, toTarget } from "./target";

/** The games keep their bytes if one encoding can hold them all so. Otherwise they become Unicode. */
async function sharedSpelling(sources: Sources): Promise<FileEncoding> {
  const [first, ...others] = (await sources.files()).map(({ spelling }) => spelling);
  if (others.length === 0) return first;
  const paged = [first, ...others].find(({ page }) => page);
  if (!paged || first.isMarkedUnicode || paged.isMarkedUnicode) return first.asUnicode;
  for await (const { file, entry } of sources.games([0, 0]))
    if (!paged.spellsAlike(file.gameAt(entry), file.spelling)) return first.asUnicode;
  return paged;
}

/** Gives how many it copied. The games that are in the target already stay where they are. */
async function copyTo(target: Target, job: Job, shares: number[]): Promise<number> {
  const { sources } = job;
  let count = 0;
  await addTo(
    target,
    job,
    () => sharedSpelling(sources),
    async (writer) => {
      for await (const { file, entry } of sources.games(shares)) {
        if (file.realUri === target.realUri) continue;
        writer.copy(file, entry);
        await writer.flush();
        count++;
      }
    },
  );
  if (count === 0) throw nothingDone(`these games are in ${nameOf(target.uri)} already.`);
  return count;
}

const stayNotice = (count: number, { uri }: Target): string | undefined =>
  count > 0 ? `Left ${countOf(count, "game")} of ${nameOf(uri)} itself in place.` : undefined;

/** `restOf` gives what stays of an entry that goes. */
async function removeFrom(
  files: { file: StoredFile; entries: Set<number> }[],
  job: Job,
  from: number,
  restOf?: (text: string) => string,
): Promise<void> {
  for (const [index, { file, entries }] of files.entries())
    await job.plan.rewrite(file, async (writer) => {
      for (let entry = 0; entry < file.count; entry++) {
        const rest = entries.has(entry) ? (restOf?.(file.gameAt(entry).text) ?? "") : undefined;
        if (rest !== "") writer.keep(file, entry, rest);
        await job.host.pause(from + ((1 - from) * (index + entry / file.count)) / files.length);
      }
    });
}

export async function copyGames(uri: string, job: Job): Promise<Wording> {
  const target = await targetAt(uri, job.host);
  const count = await copyTo(target, job, [0, 1]);
  return {
    summary: `Copied ${countOf(count, "game")} ${toTarget(target)}.`,
    notice: stayNotice(job.sources.count - count, target),
  };
}

/** The target comes first in the plan, so it is on the disk before any game is removed. */
export async function moveGames(uri: string, job: Job): Promise<Wording> {
  const target = await targetAt(uri, job.host);
  if (target.unsaved)
    throw nothingDone(
      `${nameOf(uri)} is not saved, so the games could be lost there. Save it, and try again.`,
    );
  const leaving = (await job.sources.whole()).filter(({ file }) => file.realUri !== target.realUri);
  const count = await copyTo(target, job, [0, 0.5]);
  await removeFrom(leaving, job, 0.5);
  const what = `${countOf(count, "game")} from ${filesNamed(leaving.map(({ file }) => file))} ${toTarget(target)}`;
  return {
    question: count > 1 ? `Move ${what}?` : undefined,
    summary: `Moved ${what}.`,
    notice: stayNotice(job.sources.count - count, target),
  };
}

/** A whole merge conflict is one row, and so are the games between a stray { and a stray }. */
const mayHideGames = (text: string): boolean =>
  conflictsIn(text).length > 0 ||
  (holdsGameStart(text) && parseGame(text).comments.some((comment) => holdsGameStart(textOf(text, comment))));

/** Its heading, and what would be the next game's if one followed. Both may be about the file. */
const textAround = (text: string): string =>
  headingOf(text) + text.slice(endOfGame(`${text}\n\n[Event "?"]`, 0));

/** It deletes no more than the list shows. */
export async function deleteGames(job: Job): Promise<Wording> {
  const files = await job.sources.whole();
  const spared: string[] = [];
  for (const { file, entries } of files)
    for (const entry of entries) {
      if (mayHideGames(file.gameAt(entry).text) && entries.delete(entry))
        spared.push(gameNamed(file.uri, entry));
      await job.host.pause(0);
    }
  const notice =
    spared.length > 0
      ? `${countOf(spared.length, "game")} cannot be deleted here. ${capitalized(spared[0])} may hold other games, in a comment or a merge conflict.`
      : undefined;
  const count = job.sources.count - spared.length;
  if (count === 0) throw new Refused(notice);
  const losing = files.filter(({ entries }) => entries.size > 0);
  await removeFrom(losing, job, 0, textAround);
  const what = `${countOf(count, "game")} from ${filesNamed(losing.map(({ file }) => file))}`;
  return { question: count > 1 ? `Delete ${what}?` : undefined, summary: `Deleted ${what}.`, notice };
}
