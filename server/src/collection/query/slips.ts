// What people type that would be read as words to look for, and so find the wrong games, or none, without a word.
import type { TermToken, Token } from "./tokens";

const MOVE = /^(?:\d+\.+)?(?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O(?:-O)?)[+#]?$/;
const MOVE_NUMBER = /^\d+\.+$/;
const BOARD = /^(?:[pnbrqk1-8]+\/){7}[pnbrqk1-8]+$/i;

const OR_QUOTE = "To look for these very words, put them in quotes.";

const bareWordOf = (token: Token | undefined): string =>
  token?.kind === "term" && !token.field && token.value.quotes === "none" ? token.value.text : "";

/** What to write in place of a term. A value in quotes is meant as it stands. */
export function slipIn({ field, value }: TermToken, next: Token | undefined): string | undefined {
  if (value.quotes !== "none") return undefined;
  const [name, text, after] = [field?.name, value.text, bareWordOf(next)];
  const isMoveNext = MOVE.test(after);
  if (name === "moves" && /[<>]/.test(field?.comparison ?? ""))
    return "A game's length is in half-moves: plies<50 is under 25 moves.";
  if (name === "moves" && (isMoveNext || MOVE_NUMBER.test(after)))
    return 'Put the moves in quotes, as in moves:"1. e4 c5".';
  if (BOARD.test(text) && (!name || (name === "fen" && /^[wb]$/.test(after))))
    return 'Write fen:"…", with the whole FEN in the quotes.';
  if (text.includes("|")) return `For a choice, write OR between two terms. ${OR_QUOTE}`;
  if (name) return undefined;
  if (text === "1." ? isMoveNext : text.startsWith("1.") && MOVE.test(text))
    return `To find games by their moves, write moves:"1. e4 c5". ${OR_QUOTE}`;
  if (/[<>≤≥]|^\d{3,4}\+$/.test(text)) return "Name the field to compare, in one word, as in elo>=2600.";
  return undefined;
}
