import { writeFen } from "../../chess/fen/fen";
import { resolveSettings } from "../../config/configuration";
import { renderSvg } from "../../diagram/svg";
import type { Document, Entry } from "../../document/document";
import type { Analysis } from "../../document/file-type";
import { positionLine } from "../../pgn/epd";
import { tagNamed } from "../../pgn/syntax";
import type { BoardSteps, BoardView, FenReport, ValidateFenParams } from "../../protocol";
import { editFen, positionToSetUp } from "../../scene/fen-edit";
import { readPastedFen, reportOn } from "../../scene/fen-report";
import { fenScene } from "../../scene/fen-scene";
import { setupControls } from "../../scene/fen-setup";
import type { Scene, Steps } from "../../scene/scene";
import { sceneAt } from "../../scene/scene-at";
import type { LineTable, Place } from "../../text/lines";
import { quote } from "../../text/wording";
import type { OpenFile } from "../file/open-file";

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

/** Runs the FEN checklist on any text, after an edit if there is one, by the rules of a variant if one is named. */
export function validateFen({ text, variant, edit, flipped }: ValidateFenParams): FenReport {
  const named = resolveSettings({ variant }).variant;
  const written = readPastedFen(text, named);
  const fen = edit ? editFen(written, edit) : written;
  const position = positionToSetUp(fen);
  const diagram = position && (fenScene(fen, "", new Set()).diagram ?? { position });
  const isUnknown = variant && variant !== "auto" && !named;
  return {
    ...reportOn(fen),
    svg: diagram && renderSvg({ ...diagram, isFlipped: flipped }),
    setup: position && setupControls(position, fen.knowsTurn),
    note: isUnknown
      ? `The rules of ${quote(variant)} are not known here, so this is checked as ${fen.variant.name}.`
      : undefined,
  };
}

/** A FEN alone cannot show most variants, so whoever takes one from a file needs this with it. */
function namedVariant({ settings }: OpenFile, analysis: Analysis): string | undefined {
  if (analysis.kind === "record") return settings.variant?.name;
  const tag = tagNamed(analysis.syntax, "Variant");
  if (!analysis.variant) return tag?.value;
  return tag || settings.variant || analysis.isVariantGuessed ? analysis.variant.name : undefined;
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
  const view = { ...viewOfScene(scene, entry.lines(), isFlipped), variant: namedVariant(file, analysis) };
  return file.type === "pgn" ? view : { ...view, steps: stepsBetweenRecords(file.document, entry) };
}
