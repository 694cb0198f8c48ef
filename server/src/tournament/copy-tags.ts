// What the tags of one copy say that those of another do not.
import { isKnown } from "../pgn/header";
import type { Tag } from "../pgn/syntax";
import { hashOf } from "./hash";

/** 0 for a value that is unknown, and 1 for one that is partly so or in doubt. */
export const weightOf = (value: string): number => (!isKnown(value) ? 0 : value.includes("?") ? 1 : 2);

/** Whether a value says nothing beside a weightier one. A question mark is a gap in a date or round, and elsewhere a guess. */
export const isCovered = (name: string, weight: number, otherWeight: number): boolean =>
  weight === 0 || (weight < otherWeight && /Date$|^Round$/.test(name));

/** By a tag's name, how much its value says. */
export type TagWeights = ReadonlyMap<string, number>;

/** A copy's tags without their text. */
export interface CopyTags {
  weights: TagWeights;
  /** Of the values, in the order of `weights`. */
  hashes: number[];
}

/** The moves, their start and the result are compared by themselves. */
const RESTATING_TAGS = new Set(["Result", "PlyCount", "SetUp", "FEN", "Variant"]);

export function copyTagsOf(tags: Tag[]): CopyTags {
  const values = [
    ...new Map(tags.filter(({ name }) => !RESTATING_TAGS.has(name)).map(({ name, value }) => [name, value])),
  ];
  return {
    weights: new Map(values.map(([name, value]) => [name, weightOf(value)])),
    hashes: values.map(([, value]) => hashOf(value.trim())),
  };
}

/** The names of the tags that one copy knows and the other does not, or only in part. */
export const extraTags = (copy: CopyTags, other: CopyTags): string[] =>
  [...copy.weights].flatMap(([name, weight]) => (weight > (other.weights.get(name) ?? 0) ? name : []));

/** The names of the other tags whose values in one copy the other does not give. */
export function differingTags(copy: CopyTags, other: CopyTags): string[] {
  const hashes = new Map([...other.weights.keys()].map((name, at) => [name, other.hashes[at]]));
  return [...copy.weights].flatMap(([name, weight], at) => {
    const otherWeight = other.weights.get(name) ?? 0;
    if (weight > otherWeight || isCovered(name, weight, otherWeight)) return [];
    return copy.hashes[at] === hashes.get(name) ? [] : name;
  });
}
