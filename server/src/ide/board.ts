import { writeFen } from "../chess/fen/fen";
import { resolveSettings } from "../config/configuration";
import { renderSvg } from "../diagram/svg";
import type { Document, Entry } from "../document/document";
import { positionLine } from "../pgn/epd";
import type { BoardSteps, BoardView, FenReport } from "../protocol";
import { readPastedFen, reportOn } from "../scene/fen-report";
import { fenScene } from "../scene/fen-scene";
import type { Scene, Steps } from "../scene/scene";
import { sceneAt } from "../scene/scene-at";
import type { LineTable, Place } from "../text/lines";
import type { OpenFile } from "./open-file";

/** In a file of positions, a step is a line. */
function stepsBetweenRecords({ entries }: Document, { index }: Entry): BoardSteps {
  const startOf = (entry: Entry | undefined): Place | undefined => {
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

/** Runs the FEN checklist on any text, by the rules of a variant if one is named. */
export function validateFen(text: string, variant?: string): FenReport {
  const fen = readPastedFen(text, resolveSettings({ variant }).variant);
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

export function boardView(file: OpenFile, at: Place, isFlipped?: boolean): BoardView | undefined {
  const { entry, analysis, offset } = file.locate(at);
  const scene = sceneAt(analysis, offset);
  if (!scene) return undefined;
  const view = viewOfScene(scene, entry.lines(), isFlipped);
  return file.type === "pgn" ? view : { ...view, steps: stepsBetweenRecords(file.document, entry) };
}
