import { ROSTER } from "../../pgn/known-tags";
import type { Tag } from "../../pgn/syntax";
import { replace, textOf } from "../../text/span";
import type { Rule } from "../rule";
import { nameOf } from "../tag-edits";

const placeOf = (tag: Tag): number =>
  (ROSTER.findIndex((name) => name === tag.name) + ROSTER.length + 1) % (ROSTER.length + 1);

export const tagOrder: Rule = {
  name: "tag-order",
  level: "off",
  finds: "Tags that do not start with Event, Site, Date, Round, White, Black and Result, in that order.",
  fix: "Safe unless comments stand among the tags: reorder them.",
  example: '[Site "?"]\n[Event "?"]',
  checkGame({ syntax: { text, tags, tokens } }, report) {
    const ordered = tags.toSorted((a, b) => placeOf(a) - placeOf(b));
    const first = ordered.findIndex((tag, index) => tag !== tags[index]);
    if (first < 0 || tags.some((tag) => tag.fault)) return;
    const section = tokens.slice(tokens.indexOf(tags[0]), tokens.indexOf(tags[tags.length - 1]));
    const edits = tags.flatMap((tag, index) =>
      tag === ordered[index] ? [] : replace(tag, textOf(text, ordered[index])),
    );
    report({
      at: nameOf(ordered[first]),
      message: `In the export format, ${ordered[first].name} comes before ${tags[first].name}.`,
      fixes: () => [
        { title: "Put the tags in order", edits, isSafe: section.every((token) => token.kind === "tag") },
      ],
    });
  },
};
