import { insertTagsAfter, insertTagsBefore } from "../../../edit/tags";
import { doubtOf, isFragment } from "../../../game/doubt";
import type { GameHead } from "../../../game/game";
import { markedResult } from "../../../game/outcome";
import {
  firstOfMovetext,
  type GameSyntax,
  isGame,
  isMovetext,
  type Tag,
  tagNamed,
} from "../../../pgn/syntax";
import { readDate, UNKNOWN_DATE } from "../../../pgn/tags/dates";
import { KNOWN_TAGS, ROSTER } from "../../../pgn/tags/known-tags";
import { writeTag } from "../../../pgn/tags/tag-pair";
import { type Edit, insert } from "../../../text/span";
import { listOf } from "../../../text/wording";
import { type Fix, type Rule, safe } from "../../rule";

function valueFor(game: GameHead, name: string): string | undefined {
  if (name === "Result") return doubtOf(game).moves ? undefined : (markedResult(game) ?? "*");
  if (name !== "Date") return "?";
  const utcDate = tagNamed(game.syntax, "UTCDate")?.value ?? UNKNOWN_DATE;
  const meanings = readDate(utcDate)?.meanings ?? [utcDate];
  return meanings.length === 1 ? meanings[0] : UNKNOWN_DATE;
}

/** The tags of a game that has none go below its title, and above a comment that introduces the moves. */
const insertTagSection = (syntax: GameSyntax, lines: string[]): Edit =>
  insert(syntax.tokens[firstOfMovetext(syntax)].start, `${lines.join("\n")}\n\n`);

/** Each goes after the roster tag before it. `insertFirst` places those that have none. */
function addTags(game: GameHead, insertFirst: (lines: string[]) => Edit): Fix[] {
  const { syntax } = game;
  const added: string[] = [];
  const groups = new Map<Tag | undefined, string[]>();
  let previous: Tag | undefined;
  for (const name of ROSTER) {
    const tag = tagNamed(syntax, name);
    const value = tag ? undefined : valueFor(game, name);
    previous = tag ?? previous;
    if (value === undefined) continue;
    added.push(name);
    groups.set(previous, [...(groups.get(previous) ?? []), writeTag(name, value)]);
  }
  const edits = [...groups].map(([anchor, lines]) =>
    anchor ? insertTagsAfter(syntax, anchor, lines) : insertFirst(lines),
  );
  return added.length === 0
    ? []
    : [safe(`Add the missing tag${added.length > 1 ? "s" : ""} ${listOf(added)}`, ...edits)];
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
  checkHead(head, report) {
    const { syntax } = head;
    const missing = ROSTER.filter((name) => !tagNamed(syntax, name));
    if (missing.length === 0 || syntax.tags.length === 0) return;
    // A tag that cannot be read may be the missing one.
    if (syntax.tags.some((tag) => tag.fault?.isClear === false && !KNOWN_TAGS.has(tag.name))) return;
    const [at] = syntax.tags;
    report({
      at,
      message: messageFor(missing),
      fixes: () => addTags(head, (lines) => insertTagsBefore(at, lines)),
    });
  },
  checkFlaws(game, report) {
    const { syntax } = game;
    const at = syntax.tags.length === 0 && isGame(syntax) ? syntax.tokens.find(isMovetext) : undefined;
    // The tags may be above, where the game began.
    if (!at || (game.replay?.failures.length && isFragment(game))) return;
    report({
      at,
      message: messageFor(ROSTER),
      fixes: () => addTags(game, (lines) => insertTagSection(syntax, lines)),
    });
  },
};
