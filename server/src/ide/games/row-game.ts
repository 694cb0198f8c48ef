// The game of a row, as a read-only document of its own.
import { readFen } from "../../chess/fen/fen";
import { keyOf } from "../../chess/key";
import { earlierHit, type Hit } from "../../collection/hit";
import type { Configuration } from "../../config/configuration";
import type { Game } from "../../game/game";
import { PositionList } from "../../game/position-list";
import { listPositions } from "../../game/positions";
import { endOfTags } from "../../pgn/syntax";
import type { GameBoardParams, GamePlace, PreviewView } from "../../protocol";
import type { Place } from "../../text/lines";
import { OpenFile } from "../file/open-file";
import { previewView } from "../preview/view";

/** Just after the move that first leads to a position, or to the end of the main line as far as it can be played. */
function offsetOf(game: Game, fen: string | undefined): number {
  const list = new PositionList();
  listPositions(game, list);
  const position = fen && game.variant && readFen(game.variant, fen).position;
  const key = position ? keyOf(position) : undefined;
  let first: Hit | undefined;
  let last = endOfTags(game.syntax);
  for (let index = 0; index < list.count; index++) {
    const [at, isMainLine] = [index > 0 ? list.endOf(index) : endOfTags(game.syntax), list.isMainLine(index)];
    if (list.keys[index] === key) first = earlierHit(first, { at, ply: list.plyOf(index), isMainLine });
    if (isMainLine) last = Math.max(last, at);
  }
  return first?.at ?? last;
}

export class RowDocument {
  private readonly file: OpenFile;

  constructor(
    readonly text: string,
    readonly configuration: Configuration,
  ) {
    this.file = new OpenFile("pgn", text, configuration);
  }

  /** Unless a place is named, the game's first word. */
  placeToOpen(place: GamePlace): Place {
    if ((place.position ?? place.move ?? place.fen) !== undefined) return this.placeOf(place);
    return this.file.document.entries[0].lines().placeOf(Math.max(0, this.text.search(/\S/)));
  }

  private placeOf({ position, move, fen }: GamePlace): Place {
    if (position) return position;
    const [entry] = this.file.document.entries;
    const game = this.file.analysisOf(entry);
    const offset = game.kind === "game" ? (game.syntax.moves[move ?? -1]?.end ?? offsetOf(game, fen)) : 0;
    return entry.lines().placeOf(offset);
  }

  view(params: GameBoardParams): PreviewView | undefined {
    const { flipped, knownGame } = params;
    const view = previewView(this.file, this.placeOf(params), {
      flipped,
      knownGame,
      collapse: true,
      withFens: true,
    });
    return view && { ...view, isEditable: false };
  }
}
