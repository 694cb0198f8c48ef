// The options of the library's functions. Each takes only those that it heeds, so a slip never passes unseen.
import { type Configuration, isObject, readConfiguration } from "./configuration";

type Kind = [expected: string, fits: (value: unknown) => boolean];

const SWITCH: Kind = ["true or false", (value) => typeof value === "boolean"];
const COLORS: unknown[] = [undefined, "green", "red", "yellow", "blue"];

const shapesWith = (...squares: string[]): Kind => [
  `a list of { ${squares.join(", ")}, color }, where a color is green, red, yellow or blue`,
  (value) =>
    Array.isArray(value) &&
    [...value].every(
      (shape) =>
        isObject(shape) &&
        squares.every((key) => typeof shape[key] === "string") &&
        COLORS.includes(shape.color),
    ),
];

const OWN_OPTIONS = new Map<string, Kind>([
  [
    "type",
    ["pgn, fen, epd or markdown", (value) => ["pgn", "fen", "epd", "markdown"].includes(value as string)],
  ],
  ["file", ["a string", (value) => typeof value === "string"]],
  ["hints", SWITCH],
  ["suggest", SWITCH],
  ["fixes", SWITCH],
  ["format", ["svg or text", (value) => value === "svg" || value === "text"]],
  ["flip", SWITCH],
  ["size", ["a number of pixels", (value) => Number.isFinite(value) && Number(value) > 0]],
  ["where", ["a query, as a string", (value) => typeof value === "string"]],
  [
    "tags",
    ["a list of names", (value) => Array.isArray(value) && value.every((name) => typeof name === "string")],
  ],
  ["arrows", shapesWith("from", "to")],
  ["circles", shapesWith("square")],
]);

const KEYS = {
  text: "type file preset rules variant pieceLetters repertoire formatStyle hints suggest fixes".split(" "),
  moves: ["variant", "pieceLetters"],
  query: ["variant", "pieceLetters", "tags"],
  games: ["variant", "pieceLetters", "where", "tags"],
  stream: ["variant", "pieceLetters", "where", "tags", "encoding"],
  fen: ["variant"],
  board: ["variant", "format", "flip", "size", "arrows", "circles"],
};

/** Throws a TypeError that names each wrong option. */
export function configurationOf(options: object, use: keyof typeof KEYS): Configuration {
  const given: Record<string, unknown> = Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined),
  );
  const { configuration, errors } = readConfiguration(given, (key) => OWN_OPTIONS.has(key));
  for (const [key, value] of errors.length > 0 ? [] : Object.entries(given)) {
    const kind = OWN_OPTIONS.get(key);
    if (!KEYS[use].includes(key))
      errors.push(`"${key}" is no option here. They are ${KEYS[use].join(", ")}.`);
    else if (kind && !kind[1](value)) errors.push(`"${key}" must be ${kind[0]}.`);
  }
  if (errors.length > 0) throw new TypeError(errors.join(" "));
  return { ...configuration, skipsHints: !given.hints };
}
