import { nameOf } from "../../../edit/tags";
import { replace } from "../../../text/span";
import { type Rule, safe } from "../../rule";

export const tagNameCase: Rule = {
  name: "tag-name-case",
  level: "warning",
  finds:
    "A known tag in the wrong case, such as `event`, `WhiteELO` or `Setup`. It is read as the known tag.",
  fix: "Safe: write the usual name.",
  example: '[WhiteELO "2100"]',
  fixed: '[WhiteElo "2100"]',
  reads: "form",
  checkHead({ syntax }, report) {
    for (const tag of syntax.tags) {
      if (tag.name === tag.writtenName) continue;
      report({
        at: nameOf(tag),
        message: `This tag is spelled ${tag.name}. Other programs take ${tag.writtenName} for a different one.`,
        fixes: () => [safe(`Write ${tag.name}`, replace(nameOf(tag), tag.name))],
      });
    }
  },
};
