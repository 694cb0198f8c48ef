// The lines that a UCI engine prints. Words that are not known are passed over, as the protocol asks.

export interface EngineOption {
  name: string;
  type: string;
  min?: number;
  max?: number;
  choices: string[];
}

export function readOption(line: string): EngineOption | undefined {
  const [, name, type, rest] = /^option name (.+?) type (\w+)(.*)$/.exec(line) ?? [];
  if (name === undefined) return undefined;
  const [min, max] = [/ min (-?\d+)/, / max (-?\d+)/].map((pattern) => pattern.exec(rest)?.[1]);
  return {
    name,
    type,
    min: min === undefined ? undefined : Number(min),
    max: max === undefined ? undefined : Number(max),
    choices: type === "check" ? ["true", "false"] : rest.split(" var ").slice(1),
  };
}

/** The value as the engine spells it, if it is one of the option's choices. UCI ignores case, but not every engine does. */
export const spellingOf = ({ choices }: EngineOption, value: string): string | undefined =>
  choices.find((choice) => choice === value) ??
  choices.find((choice) => choice.toLowerCase() === value.toLowerCase());

/** UCI has no word for an error. Stockfish writes `info string ERROR: …`, and Lc0 `error …`. */
export const readError = (line: string): string | undefined =>
  /^(?:info string )?error\b:? (.+)/i.exec(line)?.[1];

export interface Info {
  depth: number;
  nodes: number;
  /** Which of the best lines this is, from 1. */
  rank: number;
  /** From the mover's side. */
  score?: { unit: "cp" | "mate"; value: number };
  isBound: boolean;
  pv: string[];
}

const INTEGER = /^[-+]?\d{1,15}$/;

export function readInfo(line: string): Info | undefined {
  if (!line.startsWith("info ")) return undefined;
  const words = line.split(" ");
  const info: Info = { depth: 0, nodes: 0, rank: 1, score: undefined, isBound: false, pv: [] };
  for (let at = 1; at < words.length && words[at] !== "string"; at++) {
    const word = words[at];
    // Words that follow the moves are dropped when the moves are played.
    if (word === "pv") info.pv = words.slice(at + 1);
    else if (word === "lowerbound" || word === "upperbound") info.isBound = true;
    else if (at + 1 < words.length && INTEGER.test(words[at + 1])) {
      const value = Number(words[++at]);
      if (word === "depth") info.depth = value;
      else if (word === "nodes") info.nodes = value;
      else if (word === "multipv") info.rank = value;
      else if (word === "cp" || word === "mate") info.score = { unit: word, value };
    }
  }
  return info;
}
