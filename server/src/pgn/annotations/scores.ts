// What clocks and engines leave in comments.
import { textOf } from "../../text/span";
import type { GameSyntax, MoveNode, Token } from "../syntax";
import { type Evaluation, readClock, readEvaluation } from "./commands";
import { bodyOf } from "./comments";
import { commandsOn, commentsOn } from "./notes";

/** cutechess: `+0.68/20 5.9s` or `-M5/31 0.2s`, from the mover's side. */
const MOVER_SCORE = /^(?:\(\S{1,12}\) )?([+-]?)(?:M(\d+)|(\d+\.\d+))\/\d+(?: \d+(?:\.\d+)?s?(?=[ ,]|$))?,? ?/;
/** TCEC: `ev=0.25, d=20, tl=01:54:31,`. Both engines' scores are from White's side. */
const FIELDS = /^(?:[A-Za-z]\w{0,3}=[^,]*(?:, ?|$)){2,}/;
const FIELD_SCORE = /(?:^|, )(?:ev|wv)=([+-]?)(?:[M#](\d+)|(\d+(?:\.\d+)?))(?:,|$)/;
const FIELD_CLOCK = /(?:^|, )tl=(\d+:[\d:]+)/;

function wordsOf({ text }: GameSyntax, comment: Token): string {
  return textOf(text, bodyOf(text, comment))
    .replace(/\[%\w{1,40}(?:\s[^[\]]*)?\]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

/** What a comment says to a reader. */
export function proseOf(syntax: GameSyntax, comment: Token): string {
  const words = wordsOf(syntax, comment);
  if (words === "book") return "";
  return words.replace(FIELD_SCORE.test(words) ? FIELDS : MOVER_SCORE, "");
}

export function evaluationOf(syntax: GameSyntax, node: MoveNode, isBlack: boolean): Evaluation | undefined {
  const command = commandsOn(syntax, node).find(({ name }) => name === "eval");
  if (command) return readEvaluation(command.operands);
  for (const comment of commentsOn(syntax, node)) {
    const words = wordsOf(syntax, comment);
    const ofMover = MOVER_SCORE.exec(words);
    const [match, sign, mate, pawns] = ofMover ?? FIELD_SCORE.exec(words) ?? [];
    if (!match) continue;
    const side = (sign === "-" ? -1 : 1) * (ofMover && isBlack ? -1 : 1);
    if (!mate) return { pawns: side * Number(pawns) };
    // cutechess counts a mate in plies.
    return { mate: side * (ofMover ? Math.ceil(Number(mate) / 2) : Number(mate)) };
  }
  return undefined;
}

/** The seconds that the mover has left. */
export function clockOf(syntax: GameSyntax, node: MoveNode): number | undefined {
  const written =
    commandsOn(syntax, node).find(({ name }) => name === "clk")?.operands ??
    commentsOn(syntax, node)
      .map((comment) => FIELD_CLOCK.exec(wordsOf(syntax, comment))?.[1])
      .find(Boolean);
  return written === undefined ? undefined : readClock(written);
}

export function writeEvaluation(evaluation: Evaluation): string {
  if ("mate" in evaluation) return `#${evaluation.mate}`.replace("-", "−");
  const { pawns } = evaluation;
  return `${pawns > 0 ? "+" : pawns < 0 ? "−" : ""}${Math.abs(pawns).toFixed(Math.abs(pawns) < 10 ? 2 : 1)}`;
}

/** Squashed into -1 to 1, so that the first pawn counts for more than the ninth. */
export function advantageOf(evaluation: Evaluation, isBlack: boolean): number {
  if ("mate" in evaluation) return Math.sign(evaluation.mate) || (isBlack ? -1 : 1);
  return Math.tanh(evaluation.pawns / 4);
}
