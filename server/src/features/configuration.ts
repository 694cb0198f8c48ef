import { languageNamed, LANGUAGES } from "../chess/languages";
import { variantNamed, VARIANTS } from "../chess/variants/registry";
import type { FormatSettings } from "../format/format-game";
import { FORMAT_STYLES } from "../format/movetext";
import { RULES } from "../lint/registry";
import { type Level, SEVERITIES } from "../lint/rule";
import { PRESETS, type Settings } from "../lint/settings";
import { editDistance } from "../text/edit-distance";
import { capitalized, excerpt, listOf, quote } from "../text/wording";

export const CONFIGURATION_FILE = "pgn-arbiter.json";

export interface Configuration extends Settings, FormatSettings {}

interface Choice<Value> {
  description: string;
  names: readonly string[];
  read(name: string): Value | undefined;
}

const oneOf = <Name extends string>(names: readonly Name[], description: string): Choice<Name> => ({
  description,
  names,
  read: (name) => names.find((candidate) => candidate === name),
});

const AUTOMATIC = "auto";

/** Every key but `rules`. The first name of each is its default. */
export const CHOICES: {
  [Key in "preset" | "variant" | "pieceLetters" | "formatStyle"]: Choice<Configuration[Key]>;
} = {
  preset: oneOf(PRESETS, "`strict` also checks the standard's export format."),
  variant: {
    description: "The rules for games and positions that name none.",
    names: [AUTOMATIC, ...VARIANTS.map(({ name }) => name)],
    read: variantNamed,
  },
  pieceLetters: {
    description:
      "The language of the piece letters. With `auto`, a game is English unless it has a letter that English lacks.",
    names: [AUTOMATIC, ...LANGUAGES.map(({ name }) => name)],
    read: languageNamed,
  },
  formatStyle: oneOf(
    FORMAT_STYLES,
    "`export` fills lines as the standard does. `indented` puts each variation on lines of its own.",
  ),
};

export interface ConfigurationReading {
  /** The keys that could be read. */
  configuration: Configuration;
  /** Each names its key. */
  errors: string[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function unknownName(kind: string, name: string, known: readonly string[]): string {
  const likely = known.find(
    (candidate) => editDistance(candidate.toLowerCase(), name.slice(0, 50).toLowerCase()) <= 2,
  );
  return `there is no ${kind} ${quote(name)}.${likely ? ` Did you mean "${likely}"?` : ""}`;
}

const mustBe = (key: string, names: readonly string[], value: unknown): string =>
  `"${key}" must be ${listOf(names, "or")}, not ${excerpt(JSON.stringify(value))}.`;

export function readRuleLevels(value: unknown, errors: string[]): Record<string, Level> {
  const levels: Record<string, Level> = {};
  if (!isObject(value)) errors.push('"rules" must be an object, such as { "null-move": "off" }.');
  const names = RULES.map((rule) => rule.name);
  for (const [name, written] of Object.entries(isObject(value) ? value : {})) {
    const level = SEVERITIES.find((candidate) => candidate === written);
    if (!names.includes(name)) errors.push(`In "rules", ${unknownName("rule", name, names)}`);
    else if (!level) errors.push(mustBe(`rules.${name}`, SEVERITIES, written));
    else levels[name] = level;
  }
  return levels;
}

/** `otherKeys` may be there too, and are passed over. */
export function readConfiguration(value: unknown, otherKeys: (key: string) => boolean): ConfigurationReading {
  const reading: ConfigurationReading = { configuration: {}, errors: [] };
  const { configuration, errors } = reading;
  if (!isObject(value)) return { configuration, errors: ["It must hold one JSON object."] };
  for (const [key, written] of Object.entries(value)) {
    const choice = Object.entries(CHOICES).find(([name]) => name === key)?.[1];
    if (key === "rules") configuration.rules = readRuleLevels(written ?? {}, errors);
    else if (!choice) {
      if (!otherKeys(key))
        errors.push(capitalized(unknownName("key", key, [...Object.keys(CHOICES), "rules"])));
    } else if (written !== null) {
      const chosen = typeof written === "string" ? choice.read(written) : undefined;
      if (chosen || (written === AUTOMATIC && choice.names[0] === AUTOMATIC))
        Object.assign(configuration, { [key]: chosen });
      else errors.push(mustBe(key, choice.names, written));
    }
  }
  return reading;
}

export function readConfigurationFile(
  text: string,
  otherKeys = (key: string): boolean => key === "$schema",
): ConfigurationReading {
  try {
    return readConfiguration(JSON.parse(text.replace(/^\ufeff/, "")), otherKeys);
  } catch (error) {
    return {
      configuration: {},
      errors: [`It is not valid JSON: ${excerpt((error as Error).message, 120)}.`],
    };
  }
}

/** The keys of `upper` win, and rules merge one by one. */
export function merged(lower: Configuration, upper: Configuration): Configuration {
  return { ...lower, ...upper, rules: { ...lower.rules, ...upper.rules } };
}
