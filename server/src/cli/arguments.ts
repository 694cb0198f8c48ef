import { InvalidArgumentError, Option } from "commander";
import { languageNamed, LANGUAGES } from "../chess/notation/languages";
import { variantNamed, VARIANTS } from "../chess/variants/registry";
import { ENCODING_EXAMPLES, readConfigurationFile, readRuleLevels } from "../config/configuration";
import { isUsableEncoding } from "../encoding/names";

export const numberOption = (flags: string, description: string, least: number, most = Infinity): Option =>
  new Option(flags, description).argParser((value) => {
    if (!/^\d+$/.test(value) || Number(value) < least)
      throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
    if (Number(value) > most) throw new InvalidArgumentError(`It must be at most ${most}.`);
    return Number(value);
  });

export const formatOption = (...formats: string[]): Option =>
  new Option("--format <format>", "output format").choices(formats).default(formats[0]);

export function variantOption(): Option {
  return new Option("--variant <name>", "the rules for games and positions that name none").argParser(
    (name) => {
      const variant = variantNamed(name);
      if (!variant)
        throw new InvalidArgumentError(`The variants are ${VARIANTS.map((known) => known.name).join(", ")}.`);
      return variant.name;
    },
  );
}

export function readLanguage(name: string): string {
  const language = languageNamed(name);
  if (!language)
    throw new InvalidArgumentError(`The languages are ${LANGUAGES.map((known) => known.name).join(", ")}.`);
  return language.name;
}

export const pieceLettersOption = (): Option =>
  new Option("--piece-letters <language>", "the language of the piece letters, by name or code").argParser(
    readLanguage,
  );

export function encodingOption(): Option {
  return new Option("--encoding <name>", "the encoding of text that is not UTF-8").argParser((name) => {
    if (!isUsableEncoding(name))
      throw new InvalidArgumentError(`It must be an encoding, such as ${ENCODING_EXAMPLES.join(", ")}.`);
    return name;
  });
}

/** A repeatable NAME=TEXT. */
export function pairOption(flags: string, description: string, shape: RegExp, example: string): Option {
  return new Option(flags, `${description}; repeatable`).argParser(
    (value, earlier: [string, string][] = []): [string, string][] => {
      const [, name, text] = shape.exec(value) ?? [];
      if (name === undefined) throw new InvalidArgumentError(`It must be ${example}.`);
      return [...earlier, [name, text]];
    },
  );
}

export function ruleOption(): Option {
  return new Option("--rule <name=level>", "set a rule to error, warning, hint or off; repeatable").argParser(
    (value, earlier?: object) => {
      const [name, level = ""] = value.split("=");
      const errors: string[] = [];
      const levels = readRuleLevels({ [name]: level }, (message) => errors.push(message));
      if (errors.length > 0) throw new InvalidArgumentError(errors[0]);
      return { ...earlier, ...levels };
    },
  );
}

export function settingsOption(): Option {
  return new Option(
    "--settings <json>",
    "an editor's pgn settings, which pgn-arbiter.json overrides",
  ).argParser((json) => {
    const { configuration, errors } = readConfigurationFile(json, {
      otherKeys: () => true,
      isEncoding: isUsableEncoding,
    });
    if (errors.length > 0) throw new InvalidArgumentError(errors.join(" "));
    return configuration;
  });
}
