import { nameOf } from "../../../edit/tags";
import { canReorderTags, inExportOrder } from "../../../game/export-format";
import { replace, textOf } from "../../../text/span";
import type { Rule } from "../../rule";

export const tagOrder: Rule = {
  name: "tag-order",
  level: "off",
  finds:
    "Tags that do not start with Event, Site, Date, Round, White, Black and Result, in that order, and go on in ASCII order.",
  fix: "Safe unless comments stand among the tags, or a tag comes twice: reorder them.",
  example: '[Site "?"]\n[Event "?"]',
  fixed: '[Event "?"]\n[Site "?"]',
  reads: "form",
  checkHead({ syntax }, report) {
    const { text, tags } = syntax;
    const ordered = inExportOrder(tags);
    const first = ordered.findIndex((tag, index) => tag !== tags[index]);
    if (first < 0 || tags.some((tag) => tag.fault)) return;
    const edits = tags.flatMap((tag, index) =>
      tag === ordered[index] ? [] : replace(tag, textOf(text, ordered[index])),
    );
    report({
      at: nameOf(ordered[first]),
      message: `In the export format, ${ordered[first].name} comes before ${tags[first].name}.`,
      fixes: () => [{ title: "Put the tags in order", edits, isSafe: canReorderTags(syntax) }],
    });
  },
};
