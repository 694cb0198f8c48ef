import { existsSync } from "node:fs";
import { CIF_SHAPE, decodeCif } from "../../chess/variants/hexagonal/cif";
import { type Configuration, resolveSettings } from "../../config/configuration";
import { asSurrogate, bareBoard, surrogateTable } from "../../diagram/bare-board";
import type { Diagram } from "../../diagram/diagram";
import { renderSvg } from "../../diagram/svg";
import { renderText } from "../../diagram/text";
import { type Analysis, analyze, fileTypeOfPath, holdsChess } from "../../document/file-type";
import { fenOf } from "../../export/positions";
import { readPastedFen } from "../../scene/fen-report";
import { fenScene } from "../../scene/fen-scene";
import { sceneAfter } from "../../scene/game-scene";
import type { Scene } from "../../scene/scene";
import { sceneAt } from "../../scene/scene-at";
import { countOf, printable } from "../../text/wording";
import { configurationFor } from "../configurations";
import { EXIT_FAILURE, EXIT_FINDINGS, EXIT_OK, UserError } from "../failure";
import { tellGuess } from "../io/encodings";
import { Input, STANDARD_INPUT } from "../io/input";
import type { Io } from "../io/output";

const SVG_PIXELS = 400;

const RENDERERS = {
  text: renderText,
  svg: (diagram: Diagram) => renderSvg(diagram, SVG_PIXELS),
  fen: ({ position }: Diagram) => fenOf(position),
};

export interface BoardOptions extends Pick<Configuration, "variant" | "encoding"> {
  format: "text" | "svg" | "fen";
  game?: number;
  ply?: number;
  flip?: boolean;
  surrogate?: boolean;
}

async function entryNumbered(path: string, options: BoardOptions, io: Io): Promise<Analysis> {
  const { game = 1 } = options;
  const configuration = configurationFor(path, options);
  const input = await Input.open(path, configuration.encoding, io);
  input.onCodePage = () => tellGuess(input, io);
  const settings = resolveSettings(configuration);
  let count = 0;
  for await (const { texts } of input.entries()) {
    const text = texts[game - 1 - count];
    const analysis = text === undefined ? undefined : analyze(input.type, text, settings);
    if (analysis && holdsChess(analysis)) return analysis;
    count += texts.length - (analysis ? 1 : 0);
  }
  throw new UserError(`there is no ${input.type === "pgn" ? "game" : "position"} ${game}.`);
}

async function sceneOf(source: string, options: BoardOptions, io: Io): Promise<Scene | undefined> {
  const isFen =
    source !== STANDARD_INPUT &&
    !existsSync(source) &&
    !fileTypeOfPath(source) &&
    /(?:\/.*){4}|\/\S* [wb]\b/.test(source);
  const analysis = isFen ? undefined : await entryNumbered(source, options, io);
  const moves = analysis?.kind === "game" ? analysis.syntax.mainLine.moves : [];
  const { ply = moves.length } = options;
  if (ply > moves.length)
    throw new UserError(`there is no ply ${ply}: it has ${countOf(moves.length, "ply", "plies")}.`);
  if (!analysis) return fenScene(readPastedFen(source, resolveSettings(options).variant), "", new Set());
  return analysis.kind === "game" ? sceneAfter(analysis, moves[ply - 1]) : sceneAt(analysis, 0);
}

async function drawBareBoard(
  cif: string,
  { format, flip, surrogate }: BoardOptions,
  io: Io,
): Promise<number> {
  const board = decodeCif(cif);
  if ("message" in board) throw new UserError(board.message);
  if (format === "fen") throw new UserError("a C/CIF board has no FEN.");
  const picture = { ...bareBoard(cif, board), isFlipped: flip };
  const legend = `${countOf(board.cells.length, "cell")}, ${board.shape}. ${surrogate ? "Dots are air." : "White promotes on W, and Black on B."}`;
  if (format === "svg")
    await io.print(`${renderSvg(surrogate ? asSurrogate(picture) : picture, SVG_PIXELS)}\n`);
  else await io.print(`${surrogate ? surrogateTable(picture) : renderText(picture)}\n\n${legend}\n`);
  return EXIT_OK;
}

/** Draws what it can. If that is not what was asked for, or the position is not legal, it says why. */
export async function drawBoard(source: string, options: BoardOptions, io: Io): Promise<number> {
  try {
    if (CIF_SHAPE.test(source) && !existsSync(source)) return await drawBareBoard(source, options, io);
    if (options.surrogate)
      throw new UserError("--surrogate needs a C/CIF board identification, such as 11x21v+15-r5=.");
    const scene = await sceneOf(source, options, io);
    const diagram = scene?.diagram && { ...scene.diagram, isFlipped: options.flip };
    if (diagram) await io.print(`${RENDERERS[options.format](diagram)}\n`);
    if (scene?.problem) await io.tell(`${printable(`${scene.caption}. ${scene.problem}`)}\n`);
    return scene?.problem ? EXIT_FINDINGS : EXIT_OK;
  } catch (error) {
    io.complain(error, source);
    return EXIT_FAILURE;
  }
}
