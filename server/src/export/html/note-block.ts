// A fenced block of a Markdown page, set as in the book. client/src/ui/markdown.css styles it.
import { DiagramSet } from "../../diagram/diagram-set";
import { type Analysis, analyze, type FileType, holdsChess, splitterOf } from "../../document/file-type";
import { entriesOf } from "../../document/splitting";
import { isFragment } from "../../game/doubt";
import { silencedRules } from "../../game/ignore-lists";
import type { GameSettings } from "../../game/settings";
import { citeMove, positionAfter, reachedOnWayTo } from "../../game/walk";
import { checklistOf } from "../../lint/checklist";
import { remarksIn } from "./book";
import { figureOf, toMove } from "./figure";
import { gameArticle } from "./game-article";
import { detailsOf } from "./heading";
import type { Shared } from "./lines";
import { element, escaped } from "./markup";
import { Glyphs } from "./notation";
import { positionArticle } from "./position-article";

/** The preview is drawn at every key, and cannot pause. A larger block stays text. */
const LONGEST_BLOCK = 200_000;
const MOST_ENTRIES = 200;

/** What helps to mend the entry: the last board that play reaches, or why a position is not legal. */
function helpFor(entry: Analysis, isReadable: boolean, { diagrams }: Shared): string {
  if (entry.kind === "game") {
    const { replay, syntax } = entry;
    if (isReadable || !replay || isFragment(entry)) return "";
    const { last } = reachedOnWayTo(replay, replay.failures.at(0)?.node ?? syntax.mainLine.moves.at(-1));
    const position = positionAfter(replay, last);
    return figureOf(
      diagrams,
      { position },
      escaped(last ? `After ${citeMove(replay, last)}` : toMove(position)),
    );
  }
  const { fen } = entry;
  if (!fen?.position) return "";
  const figure = isReadable ? "" : figureOf(diagrams, { position: fen.position }, "");
  const silenced = silencedRules(entry);
  const fault = checklistOf(fen).rows.find(
    ({ rule, problem }) => problem && !silenced.has(rule.name),
  )?.problem;
  return figure + element("p", escaped(fault?.message ?? ""), "fault");
}

function articleOf(entry: Analysis, shared: Shared): string {
  if (!holdsChess(entry)) return remarksIn(entry);
  const { kind, heading, html, fault } =
    entry.kind === "game" ? gameArticle(entry, shared, false) : positionArticle(entry, shared);
  const header = element("p", heading.html ?? escaped(heading.title), "title") + detailsOf(heading);
  const help = helpFor(entry, fault === undefined, shared);
  // Notes often give a board without its other fields, and it is drawn all the same.
  const isBoard = fault !== undefined && entry.kind === "record" && entry.fen?.position !== undefined;
  return element("article", element("header", header) + (isBoard ? "" : html) + help, kind.toLowerCase());
}

/** Undefined for a block that is empty or too large. */
export function noteBlock(type: FileType, text: string, settings: GameSettings): string | undefined {
  const entries = text.length > LONGEST_BLOCK ? [] : entriesOf(splitterOf(type), text);
  if (entries.length > MOST_ENTRIES) return undefined;
  const shared = { diagrams: new DiagramSet(), glyphs: new Glyphs() };
  const html = entries.map((entry) => articleOf(analyze(type, entry, settings), shared)).join("");
  return html ? shared.diagrams.definitions() + html : undefined;
}
