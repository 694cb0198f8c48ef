import { setValue, valueOf } from "../../../edit/tags";
import { asComment } from "../../../pgn/annotations/comments";
import { endOfMatch } from "../../../text/scan";
import { insert } from "../../../text/span";
import { countOf } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

const LONGEST_VALUE = 255;

export const longTagValue: Rule = {
  name: "long-tag-value",
  level: "off",
  finds: `A tag value of over ${LONGEST_VALUE} characters, which other programs may cut off or refuse.`,
  fix: "Choice: shorten the value, and keep all of it in a comment before the moves.",
  example: `[Source "${"A long title. ".repeat(20)}"]`,
  fixed: `[Source "${"A long title. ".repeat(17)}A long title...."]\n\n{Source: ${"A long title. ".repeat(20)}}`,
  checkHead({ syntax: { text, tags } }, report) {
    for (const tag of tags) {
      const characters = tag.value.length > LONGEST_VALUE && !tag.fault ? [...tag.value] : [];
      if (characters.length <= LONGEST_VALUE) continue;
      report({
        at: valueOf(tag),
        message: `This value has ${countOf(characters.length, "character")}, and the standard allows ${LONGEST_VALUE}.`,
        fixes() {
          const { end } = tags[tags.length - 1];
          const movesStart = endOfMatch(/(?:\s|;.*|(?<=[\r\n])%.*)*/y, text, end);
          const comment = asComment(`${tag.name}: ${tag.value}`);
          const short = characters
            .slice(0, LONGEST_VALUE - "...".length)
            .join("")
            .replace(/ \S{0,30}$/, "");
          return [
            choice(
              "Shorten the value, and keep all of it in a comment",
              setValue(tag, `${short}...`),
              movesStart < text.length ? insert(movesStart, `${comment} `) : insert(end, `\n\n${comment}`),
            ),
          ];
        },
      });
    }
  },
};
