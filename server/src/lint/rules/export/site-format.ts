import { setValue, soundTags, valueOf } from "../../../edit/tags";
import { tagNamed } from "../../../pgn/syntax";
import { lazy } from "../../../text/cached";
import { quote } from "../../../text/wording";
import { choice, type Rule } from "../../rule";

/** Countries come and go, so any three capitals pass for one. */
const ENDS_WITH_COUNTRY = /(?:^|[ ,])[A-Z]{3}$/;
const ONLINE = /:\/\/|[\w-]\.[a-z]{2,}\b/;
const NO_TOWN =
  /\b(?:internet|online|e-?mail|corr(?:espondence)?|server|lichess|playchess|chess24|FICS|ICCF?|unknown)\b/i;
/** No word at all, or one that is no proper name, such as a computer's. */
const NO_NAME = lazy(() => /^\P{L}*$|^(?!\p{Lu}\p{Ll}[\p{L}'’-]*$)[^\s,]+$/u);

export const siteFormat: Rule = {
  name: "site-format",
  level: "off",
  finds:
    "A Site that is not written `City, Region COUNTRY`, with the country in three capitals. " +
    "The region may be left out. `?`, a web address and a chess server are fine.",
  fix: "Choice: take the country out of its parentheses, or from EventCountry.",
  example: '[Site "Hastings (ENG)"]',
  fixed: '[Site "Hastings ENG"]',
  reads: ["Site"],
  checkHead({ syntax }, report) {
    for (const tag of soundTags(syntax, ["Site"])) {
      const site = tag.value.trim();
      if ([ENDS_WITH_COUNTRY, ONLINE, NO_TOWN, NO_NAME()].some((pattern) => pattern.test(site))) continue;
      report({
        at: valueOf(tag),
        message: `The standard ends a site with its country's three-letter code, as in "New York City, NY USA". ${quote(site)} does not.`,
        fixes() {
          const [, town = site, country = tagNamed(syntax, "EventCountry")?.value ?? ""] =
            /^(.*)\(([A-Z]{3})\)$/.exec(site) ?? [];
          const value = `${town.trimEnd()} ${country}`;
          return /^[A-Z]{3}$/.test(country) ? [choice(`Write ${quote(value)}`, setValue(tag, value))] : [];
        },
      });
    }
  },
};
