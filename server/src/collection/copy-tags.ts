// What the tags of one copy say that those of another do not.
import { isKnown } from "../pgn/header";
import { meaningOfResult } from "../pgn/results";
import type { Tag } from "../pgn/syntax";
import { LATEST_UPLOAD } from "./copies";

type TagValue = Pick<Tag, "name" | "value">;

/** 0 for a value that is unknown, and 1 for one that is partly so or in doubt. */
export const weightOf = (value: string): number => (!isKnown(value) ? 0 : value.includes("?") ? 1 : 2);

/** Copies have one start and one line, which is all that these say. */
const RESTATING_TAGS = new Set(["PlyCount", "SetUp", "FEN", "Variant"]);

/** Whether one value says all that another does, as 2024.03.09 does for 2024.??.??, and round 3.12 for round 3. */
function covers(name: string, value: string, other: string): boolean {
  if (!isKnown(other) || value.trim() === other.trim()) return true;
  if (name === "Result") return meaningOfResult(value) === (meaningOfResult(other) ?? other);
  if (!/Date$|^Round$/.test(name)) return false;
  const parts = value.split(".");
  return other.split(".").every((part, index) => /^\?+$/.test(part) || part === parts[index]);
}

/** No game is recorded before it is played, so a later date within one event is that of an upload. */
function isBeforeUpload(date: string, later: string): boolean {
  const [from, to] = [date, later].map((value) =>
    Date.parse(/^\d{4}\.\d\d\.\d\d$/.test(value) ? value.replaceAll(".", "-") : ""),
  );
  return from < to && to - from <= LATEST_UPLOAD * 86_400_000;
}

export interface TagComparison {
  /** The values that the kept copy should take, since it has none or a poorer one. */
  better: TagValue[];
  /** Those that are left over, since a tag has only one. */
  others: TagValue[];
}

export function compareTags(kept: readonly Tag[], other: readonly Tag[]): TagComparison {
  const values = new Map(kept.map(({ name, value }) => [name, value]));
  const comparison: TagComparison = { better: [], others: [] };
  const isOneEvent = other.every(
    ({ name, value }) => name !== "Event" || covers(name, values.get(name) ?? "", value),
  );
  for (const { name, value } of other) {
    const own = values.get(name) ?? "";
    if (RESTATING_TAGS.has(name) || covers(name, own, value)) continue;
    const isEarlier = name === "Date" && isOneEvent && isBeforeUpload(value, own);
    if (isEarlier || covers(name, value, own)) {
      comparison.better.push({ name, value });
      values.set(name, value);
      if (isEarlier) comparison.others.push({ name, value: own });
    } else comparison.others.push({ name, value });
  }
  return comparison;
}
