import { writeFen } from "../chess/fen";
import { renderSvg } from "../diagram/svg";
import { gameSceneAt } from "../features/game-scene";
import type { OpenFile } from "../features/open-file";
import type { BoardParams, BoardView, TextPosition } from "../protocol";

export function boardView(file: OpenFile, { position, flipped }: BoardParams): BoardView | null {
  const { entry, offset } = file.document.locate(position);
  if (entry.text.trim() === "") return null;
  const { diagram, title, caption, problem, move, steps } = gameSceneAt(file.analysisOf(entry), offset);
  const lines = entry.lines();
  const place = (at: number | undefined): TextPosition | undefined =>
    at === undefined ? undefined : lines.placeOf(at);
  return {
    svg: diagram && renderSvg({ ...diagram, isFlipped: flipped }),
    fen: diagram && writeFen(diagram.position),
    title,
    caption,
    problem,
    range: move && lines.rangeOf(move),
    steps: {
      first: place(steps.first),
      previous: place(steps.previous),
      next: place(steps.next),
      last: place(steps.last),
    },
  };
}
