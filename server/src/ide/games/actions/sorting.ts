import { parseSortKeys, Sorter, sortValueOf } from "../../../collection/sorting";
import { sourceOf } from "../../../game/source";
import { read } from "../../../operations/read";
import { countOf, listOf, quote, sentencesOf } from "../../../text/wording";
import { Refused } from "./host";
import type { Job } from "./job";
import { filesNamed } from "./messages";
import type { Wording } from "./plan";
import type { StoredFile } from "./stored-file";

/** Sorts all the games of each file that has a chosen one. `order` is written as "date,-round". */
export async function sortFiles(order: string, { sources, plan, host }: Job): Promise<Wording> {
  const keys = parseSortKeys(order);
  if ("mistake" in keys) throw new Refused(keys.mistake);
  const files = (await sources.whole()).map(({ file }) => file);
  const steps = 2 * files.reduce((sum, { count }) => sum + count, 0);
  const sorted: StoredFile[] = [];
  let empty = keys.map(({ field }) => field);
  let step = 0;

  for (const file of files) {
    const sorter = new Sorter(keys);
    for (let entry = 0; entry < file.count; entry++) {
      const source = sourceOf(file.gameAt(entry).text);
      const { game } = read({ type: "pgn", source, settings: file.settings }, "header");
      sorter.add(game ? keys.map(({ field }) => sortValueOf(game, field)) : []);
      await host.pause(++step / steps);
    }
    empty = empty.filter((field) => sorter.emptyFields.includes(field));
    const entries = sorter.order();
    if (entries.every((entry, at) => entry === at)) continue;
    sorted.push(file);
    await plan.rewrite(file, async (writer) => {
      for (const entry of entries) {
        writer.keep(file, entry);
        await host.pause(++step / steps);
      }
    });
  }

  const notice = empty.length > 0 ? `No game has a value for ${listOf(empty.map(quote), "or")}.` : undefined;
  if (sorted.length === 0) throw new Refused(sentencesOf("The games are in that order already.", notice));
  const count = sorted.reduce((sum, file) => sum + file.count, 0);
  const fields = keys.map(({ field, isDescending }) => (isDescending ? `${field} (descending)` : field));
  const what = `all ${countOf(count, "game")} of ${filesNamed(sorted)} by ${listOf(fields)}`;
  return { question: `Sort ${what}?`, summary: `Sorted ${what}.`, notice };
}
