// The arrows and circles that are not in the text: one that is being drawn, and the engine's.
import { addShape, centerOf, removeShapes } from "./board";

/** The keys are those of lichess. */
export function inkOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): "G" | "R" | "B" | "Y" {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (isRed) return isBlue ? "Y" : "R";
  return isBlue ? "B" : "G";
}

export function sketch(from: string, to: string | undefined, ink: string): void {
  removeShapes(".sketch");
  if (to !== undefined) drawArrow(from, to, `sketch ink-${ink}`);
}

/** A circle if both ends are the same. */
export function drawArrow(from: string, to: string, className: string): void {
  const [start, end] = [centerOf(from), centerOf(to)];
  if (from === to) return void addShape("circle", className, { cx: end.x, cy: end.y, r: end.radius * 0.88 });
  const angle = Math.atan2(start.y - end.y, start.x - end.x);
  const barb = (turn: number): string =>
    `${end.x + end.radius * 0.7 * Math.cos(angle + turn)} ${end.y + end.radius * 0.7 * Math.sin(angle + turn)}`;
  addShape("path", className, {
    d: `M${start.x} ${start.y}L${end.x} ${end.y}M${barb(0.6)}L${end.x} ${end.y}L${barb(-0.6)}`,
  });
}
