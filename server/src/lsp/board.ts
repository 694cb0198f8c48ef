import { writeFen } from "../chess/fen/fen";
import { variantNamed } from "../chess/variants/registry";
import { renderSvg } from "../diagram/svg";
import type { Document, Entry } from "../document/document";
import type { OpenFile } from "../ide/open-file";
import { positionLine } from "../pgn/epd";
import type {
  BoardParams,
  BoardSteps,
  BoardView,
  FenReport,
  TextPosition,
  ValidateFenParams,
} from "../protocol";
import { readPastedFen, reportOn } from "../scene/fen-report";
import { fenScene } from "../scene/fen-scene";
import type { Scene, Steps } from "../scene/scene";
import { sceneAt } from "../scene/scene-at";
import type { LineTable } from "../text/lines";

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

export function placeSteps(steps: Steps, lines: LineTable): BoardSteps {
  return Object.fromEntries(
    Object.entries(steps).flatMap(([name, at]) => (at === undefined ? [] : [[name, lines.placeOf(at)]])),
  );
}

export function viewOfScene(scene: Scene, lines: LineTable, isFlipped: boolean | undefined): BoardView {
  const { diagram, title, caption, problem, move, steps } = scene;
  return {
    svg: diagram && renderSvg({ ...diagram, isFlipped }),
    fen: diagram && writeFen(diagram.position),
    title,
    caption,
    problem,
    range: move && lines.rangeOf(move),
    steps: placeSteps(steps, lines),
  };
}

export function boardView(file: OpenFile, { position, flipped }: BoardParams): BoardView | null {
  const { entry, offset } = file.document.locate(position);
  const scene = sceneAt(file.analysisOf(entry), offset);
  if (!scene) return null;
  const view = viewOfScene(scene, entry.lines(), flipped);
  return file.type === "pgn" ? view : { ...view, steps: stepsBetweenRecords(file.document, entry) };
}
