import { setValue, soundTags, valueOf } from "../../../edit/tags";
import { HeadSyntax, type Tag, tagNamed } from "../../../pgn/syntax";
import { lazy } from "../../../text/cached";
import { quote } from "../../../text/wording";
import { choice, type Problem, type Rule, safe } from "../../rule";

/** Letters alone, with at most one comma. A digit or any other sign marks a program or a handle. */
const PERSON = lazy(() => /^\p{L}[\p{L}\p{M}.'’ -]{0,80}(?:,[\p{L}\p{M}.'’ -]{1,80})?$/u);
const CAPITALIZED = lazy(() => /^\p{Lu}(?:\p{Ll}|['’.]|$)/u);
const PARTICLE = /^(?:van|von|de[lnr]?|d[aiou]|dos|la|le|ten|ter|el|al)$/i;
/** Words that show a program, a group or a chapter's title. */
const NO_PERSON = new RegExp(
  String.raw`\b(?:stockfish|komodo|leela|houdini|rybka|shredder|hiarcs|crafty|deep|chess|engine|computer|bot|` +
    String.raw`and|the|of|vs|allies|amateurs?|consultants|team|club|world|unknown|anonymous|player|` +
    String.raw`game|opening|defen[cs]e|gambit|attack|variation|system|chapter|exercise|puzzle|mate|move)\b`,
  "i",
);

/** A space after the comma, and a full stop after each initial. */
function punctuated(name: string): string {
  const [family, given] = name.split(",").map((part) => part.trim());
  return `${family}, ${given.replace(/(?<=^|[ .])\p{Lu}(?= |$)/gu, "$&.")}`;
}

/** The ways to put the family name first in a name without a comma. None if it may be a family name alone. */
function reorderings(name: string): string[] {
  const words = name.split(/ +|(?<=^\p{Lu}\.)(?=\p{Lu}\p{Ll})/u);
  const isName = words.every((word) => CAPITALIZED().test(word) || PARTICLE.test(word));
  if (!isName || words.length > 5 || words.filter((word) => !PARTICLE.test(word)).length < 2) return [];
  const particle = words.findIndex((word, index) => index > 0 && PARTICLE.test(word));
  const cut = particle < 0 ? words.length - 1 : particle;
  const lastFirst = [words.slice(cut), words.slice(0, cut)];
  const asWritten = [words.slice(0, 1), words.slice(1)];
  return [lastFirst, asWritten]
    .filter(([family]) => !/^(?:\p{Lu}\.?)+$/u.test(family.join("")) && !PARTICLE.test(family.join("")))
    .map(([family, given]) => punctuated(`${family.join(" ")},${given.join(" ")}`));
}

const isProgram = (syntax: HeadSyntax, side: string): boolean =>
  tagNamed(syntax, `${side}Type`)?.value === "program" ||
  tagNamed(syntax, `${side}Title`)?.value === "BOT" ||
  tagNamed(syntax, `${side}IsComp`)?.value === "Yes";

/** Colons part the players of a consultation game. */
function problemWith(tag: Tag): Problem | undefined {
  const names = tag.value.split(":");
  const isPerson = (name: string): boolean => PERSON().test(name) && !NO_PERSON.test(name);
  const tidied = names
    .map((name) => (isPerson(name) && /, *\S/.test(name) ? punctuated(name) : name))
    .join(":");
  if (tidied !== tag.value)
    return {
      at: valueOf(tag),
      message: `The standard writes this name as ${quote(tidied)}.`,
      fixes: () => [safe(`Write ${quote(tidied)}`, setValue(tag, tidied))],
    };
  const choices = names.map((name) =>
    isPerson(name) && !name.includes(",") ? reorderings(name.trim()) : [],
  );
  const index = choices.findIndex(({ length }) => length > 0);
  if (index < 0) return undefined;
  return {
    at: valueOf(tag),
    message: `The standard puts the family name first, with a comma after it, as in ${quote(choices[index][0])}.`,
    fixes: () =>
      choices[index].map((name) =>
        choice(`Write ${quote(name)}`, setValue(tag, names.with(index, name).join(":"))),
      ),
  };
}

export const playerFormat: Rule = {
  name: "player-format",
  level: "off",
  finds:
    "A person in White or Black who is not written `Lastname, Firstname`, with a full stop after an initial. " +
    "`?`, a single word, a name with a digit and a player whose tags say that it is a program are fine.",
  fix: "Safe: add the space and the full stops. A choice where there is no comma: say which is the family name.",
  example: '[White "Vera Menchik"]',
  fixed: '[White "Menchik, Vera"]',
  reads: ["White", "Black"],
  checkHead({ syntax }, report) {
    for (const tag of soundTags(syntax, ["White", "Black"])) {
      const problem = problemWith(tag);
      if (problem && !isProgram(syntax, tag.name)) report(problem);
    }
  },
};
