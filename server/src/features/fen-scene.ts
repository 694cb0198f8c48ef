import type { Fen } from "../chess/fen";
import { COLOR_NAMES } from "../chess/piece";
import type { Reason } from "../chess/why-illegal";
import type { Drawing } from "../diagram/diagram";
import { checklistOf } from "../lint/checklist";
import type { Scene } from "./scene";

/** A FEN's board with its verdict, and with the squares of the failed rows marked. */
export function fenScene(fen: Fen, title: string, silenced: ReadonlySet<string>): Scene {
  const { rows, verdict } = checklistOf(fen);
  const problems = rows.flatMap(({ rule, problem }) => (problem && !silenced.has(rule.name) ? problem : []));
  const { position } = fen;
  return {
    diagram: position && { position, marked: [...new Set(problems.flatMap(({ squares }) => squares ?? []))] },
    title,
    caption: position && fen.knowsTurn ? `${verdict}, ${COLOR_NAMES[position.turn]} to move` : verdict,
    problem: problems.map(({ message }) => message).join(" ") || undefined,
    steps: {},
  };
}

/** Draws why a move is illegal: the pin, the blocker, the checking piece, the attacked square. */
export function withReason(scene: Scene, { text, squares, attacks = [] }: Reason): Scene {
  const drawings = attacks.map(([from, to]): Drawing => ({ from, to, ink: "red" }));
  return {
    ...scene,
    problem: text,
    diagram: scene.diagram && { ...scene.diagram, marked: squares, drawings },
  };
}
