import { addRosterTags } from "../../../edit/roster";
import { doubtOf, isFragment } from "../../../game/doubt";
import type { GameHead } from "../../../game/game";
import { markedResult } from "../../../game/outcome";
import { isGame, isMovetext, tagNamed } from "../../../pgn/syntax";
import { readDate, UNKNOWN_DATE } from "../../../pgn/tags/dates";
import { KNOWN_TAGS, ROSTER } from "../../../pgn/tags/known-tags";
import { listOf } from "../../../text/wording";
import { type Fix, type Rule, safe } from "../../rule";

function valueFor(game: GameHead, name: string): string | undefined {
  if (name === "Result") return doubtOf(game).moves ? undefined : (markedResult(game) ?? "*");
  if (name !== "Date") return "?";
  const utcDate = tagNamed(game.syntax, "UTCDate")?.value ?? UNKNOWN_DATE;
  const meanings = readDate(utcDate)?.meanings ?? [utcDate];
  return meanings.length === 1 ? meanings[0] : UNKNOWN_DATE;
}

function addTags(game: GameHead): Fix[] {
  const values = new Map<string, string>();
  for (const name of ROSTER) {
    const value = tagNamed(game.syntax, name) ? undefined : valueFor(game, name);
    if (value !== undefined) values.set(name, value);
  }
  const title = `Add the missing tag${values.size > 1 ? "s" : ""} ${listOf([...values.keys()])}`;
  return values.size === 0 ? [] : [safe(title, ...addRosterTags(game.syntax, values))];
}

const messageFor = (missing: readonly string[]): string =>
  `This game has no ${listOf(missing, "or")} tag. Other programs expect all seven standard tags.`;

export const missingRosterTag: Rule = {
  name: "missing-roster-tag",
  level: "warning",
  finds:
    "A game without one of the seven tags that every game should have: Event, Site, Date, Round, White, Black and Result.",
  fix: "Safe: insert them in order, with `?` for what is unknown. Result comes from the marker, and Date from UTCDate.",
  example: '[Event "Club night"]\n[White "NN"]\n\n1. e4 e5 1-0',
  fixed:
    '[Event "Club night"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "NN"]\n[Black "?"]\n[Result "1-0"]\n\n1. e4 e5 1-0',
  reads: "form",
  checkHead(head, report) {
    const { syntax } = head;
    const missing = ROSTER.filter((name) => !tagNamed(syntax, name));
    if (missing.length === 0 || syntax.tags.length === 0) return;
    // A tag that cannot be read may be the missing one.
    if (syntax.tags.some((tag) => tag.fault?.isClear === false && !KNOWN_TAGS.has(tag.name))) return;
    report({ at: syntax.tags[0], message: messageFor(missing), fixes: () => addTags(head) });
  },
  checkFlaws(game, report) {
    const { syntax } = game;
    const at = syntax.tags.length === 0 && isGame(syntax) ? syntax.tokens.find(isMovetext) : undefined;
    // The tags may be above, where the game began.
    if (!at || (game.replay?.failures.length && isFragment(game))) return;
    report({ at, message: messageFor(ROSTER), fixes: () => addTags(game) });
  },
};
