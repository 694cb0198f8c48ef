import { InvalidArgumentError, Option } from "commander";
import { variantNamed, VARIANTS } from "../chess/variants/registry";

export function wholeNumberFrom(least: number): (value: string) => number {
  return (value) => {
    if (!/^\d+$/.test(value) || Number(value) < least)
      throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
    return Number(value);
  };
}

export const formatOption = (...formats: string[]): Option =>
  new Option("--format <format>", "output format").choices(formats).default(formats[0]);

export function variantOption(): Option {
  return new Option("--variant <name>", "the rules for games and positions that name none").argParser(
    (name) => {
      const variant = variantNamed(name);
      if (!variant)
        throw new InvalidArgumentError(`The variants are ${VARIANTS.map((known) => known.name).join(", ")}.`);
      return variant;
    },
  );
}
