import type { VNode } from "preact";
import "./result-bar.css";

interface ResultBarProps {
  /** The counts in words. */
  label: string;
  /** By colour, or from one player's side. */
  counts: Record<"white" | "draws" | "black", number> | Record<"wins" | "draws" | "losses", number>;
}

export function ResultBar({ label, counts }: ResultBarProps): VNode {
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  const total = parts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <span class="bar" role="img" aria-label={label}>
      {parts.map(([name, count]) => (
        <span class={name} style={{ flexGrow: count }}>
          <span>{Math.round((100 * count) / total)}%</span>
        </span>
      ))}
    </span>
  );
}
