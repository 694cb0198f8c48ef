import type { Tag } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { spanOf } from "../../../text/span";
import { quote } from "../../../text/wording";
import { choice, type Rule, safe } from "../../rule";

/** Among this few tags, comparing each pair is quicker than building a map. */
const FEW = 40;

function hasRepeat(tags: Tag[]): boolean {
  for (let index = 1; index < tags.length; index++) {
    const { name } = tags[index];
    for (let earlier = 0; earlier < index; earlier++) if (tags[earlier].name === name) return true;
  }
  return false;
}

export const duplicateTag: Rule = {
  name: "duplicate-tag",
  level: "warning",
  finds: "A tag twice in one game. The first is used here; other programs may use the last.",
  fix: "Safe if the values agree, otherwise a choice: remove one.",
  example: '[Round "1"]\n[Round "2"]',
  fixed: '[Round "1"]',
  reads: "form",
  checkHead({ syntax: { text, tags } }, report) {
    if (tags.length < FEW && !hasRepeat(tags)) return;
    const firsts = new Map<string, Tag>();
    for (const tag of tags) {
      if (tag.fault) continue;
      const first = firsts.get(tag.name);
      if (!first) {
        firsts.set(tag.name, tag);
        continue;
      }
      const agrees = first.value === tag.value;
      report({
        at: tag,
        message: `This game already has a ${tag.name} tag${agrees ? "" : `, which says ${quote(first.value)}`}.`,
        related: { ...spanOf(first), message: "The first one." },
        fixes: () =>
          agrees
            ? [safe("Remove the repeated tag", removeTidily(text, tag))]
            : [
                choice(`Keep ${quote(first.value)}`, removeTidily(text, tag)),
                choice(`Keep ${quote(tag.value)}`, removeTidily(text, first)),
              ],
      });
    }
  },
};
