import { remove, type Span } from "../text/span";
import { choice, type Problem } from "./rule";

/** A run of control characters in a FEN or EPD line. It may have overwritten something, so no fix is safe. */
export function controlProblem(text: string, at: Span): Problem {
  const code = text.charCodeAt(at.start);
  const name = code === 0 ? "NUL" : `control character U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  return {
    at,
    message: `An invisible ${name} stands here. Other programs may stop reading at it.`,
    fixes: () => [choice(`Remove the ${name}`, remove(at))],
  };
}
