// The board with its palette and controls.
import type { FenReport } from "../../../../server/src/protocol";
import { element } from "../dom";
import { showBoard } from "../preview/board";
import { showControls } from "./controls";
import { showCursor } from "./keys";
import { showPalette } from "./palette";
import { select } from "./squares";

export function showSetup(report: FenReport | null): void {
  element("setup").hidden = !report?.setup;
  if (!report?.svg || !report.setup) return;
  if (showBoard(report.svg, false)) select();
  const marked = [...new Set(report.checks.flatMap((check) => check.squares))];
  element("board").ariaLabel = marked.length > 0 ? `Board, with ${marked.join(", ")} marked` : "Board";
  showPalette(report.setup.pieces);
  showControls(report.setup);
  showCursor();
}
