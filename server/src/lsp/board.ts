import type { Document, Entry } from "../analysis/document";
import { writeFen } from "../chess/fen";
import { variantNamed } from "../chess/variants/registry";
import { renderSvg } from "../diagram/svg";
import { readPastedFen, reportOn } from "../features/fen-report";
import { fenScene } from "../features/fen-scene";
import type { OpenFile } from "../features/open-file";
import { sceneAt } from "../features/scene-at";
import { positionLine } from "../pgn/epd";
import type {
  BoardParams,
  BoardSteps,
  BoardView,
  FenReport,
  TextPosition,
  ValidateFenParams,
} from "../protocol";

/** In a file of positions, a step is a line. */
function stepsBetweenRecords({ entries }: Document, { index }: Entry): BoardSteps {
  const startOf = (entry: Entry | undefined): TextPosition | undefined => {
    const line = entry && entry.index !== index ? positionLine(entry.text) : undefined;
    return line && entry?.lines().placeOf(line.start);
  };
  const last = entries.findLast((entry) => positionLine(entry.text));
  return {
    first: startOf(entries[0]),
    previous: startOf(entries[index - 1]),
    next: startOf(entries[index + 1]),
    last: startOf(last),
  };
}

export function validateFen({ text, variant }: ValidateFenParams): FenReport {
  const fen = readPastedFen(text, variant ? variantNamed(variant) : undefined);
  const { diagram } = fenScene(fen, "", new Set());
  return { ...reportOn(fen), svg: diagram && renderSvg(diagram) };
}

export function boardView(file: OpenFile, { position, flipped }: BoardParams): BoardView | null {
  const { entry, offset } = file.document.locate(position);
  const scene = sceneAt(file.analysisOf(entry), offset);
  if (!scene) return null;
  const { diagram, title, caption, problem, move, steps } = scene;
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
    steps:
      file.type === "pgn"
        ? {
            first: place(steps.first),
            previous: place(steps.previous),
            next: place(steps.next),
            last: place(steps.last),
          }
        : stepsBetweenRecords(file.document, entry),
  };
}
