import type { Tag } from "../../../pgn/syntax";
import { usualTagName } from "../../../pgn/tags/known-tags";
import { writeTag } from "../../../pgn/tags/tag-pair";
import { replace, textOf } from "../../../text/span";
import { excerpt } from "../../../text/wording";
import { type Rule, safeIf } from "../../rule";

/** `[White Elo "1850"]` is a WhiteElo tag, and no second White tag. */
function withJoinedName(text: string, tag: Tag): string | undefined {
  const [, words = "", value] = /^\[(\w+(?: \w+){1,3}) "([^"\\\p{Cc}]*)"\]$/u.exec(textOf(text, tag)) ?? [];
  const name = usualTagName(words.replaceAll(" ", ""));
  return name && writeTag(name, value);
}

export const malformedTag: Rule = {
  name: "malformed-tag",
  level: "error",
  finds:
    "A tag with a missing quote or bracket, a bracket too many, an unescaped quote inside its value, or a control character.",
  fix: "Safe where the value is clear, otherwise a choice: write the tag properly.",
  example: '[Event "The "Big" Open"]',
  fixed: '[Event "The \\"Big\\" Open"]',
  reads: "form",
  checkHead({ syntax }, report) {
    for (const tag of syntax.tags) {
      const { fault, writtenName, value } = tag;
      if (!fault) continue;
      const mended = withJoinedName(syntax.text, tag) ?? writeTag(writtenName, value);
      const fix = safeIf(fault.isClear, `Write ${excerpt(mended, 70)}`, replace(tag, mended));
      report({ at: fault, message: fault.message, fixes: () => (writtenName === "" ? [] : [fix]) });
    }
  },
};
