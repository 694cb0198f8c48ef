// The options that a user gives an engine. An engine would pass over a wrong one in silence.
import { excerpt, listOf, quote } from "../text/wording";
import type { UciEngine } from "./uci-engine";
import { spellingOf } from "./uci-lines";

/** Each search sets these for itself. */
const RESERVED = ["multipv", "uci_chess960", "uci_variant", "ponder"];

/** Why the engine cannot take an option, as a sentence. */
export function faultOfOption(
  { name: engine, options }: UciEngine,
  name: string,
  value: string,
): string | undefined {
  const option = options.get(name.toLowerCase());
  if (RESERVED.includes(name.toLowerCase())) return `The engine option ${quote(name)} is set by each search.`;
  if (!option) {
    const names = [...options].flatMap(([key, { name }]) => (RESERVED.includes(key) ? [] : excerpt(name)));
    return `${engine} has no option ${quote(name)}.${names.length > 0 ? ` It has ${listOf(names)}.` : ""}`;
  }
  const { type, min = -Infinity, max = Infinity, choices } = option;
  const mustBe = (what: string): string =>
    `The engine option ${option.name} must be ${what}, not ${quote(value)}.`;
  // A line end would start a command of its own.
  if (/\p{Cc}/u.test(value)) return mustBe("one line of text");
  if (type === "spin" && !(/^-?\d+$/.test(value) && min <= Number(value) && Number(value) <= max))
    return mustBe(`a whole number from ${min} to ${max}`);
  return choices.length > 0 && spellingOf(option, value) === undefined
    ? mustBe(listOf(choices, "or"))
    : undefined;
}
