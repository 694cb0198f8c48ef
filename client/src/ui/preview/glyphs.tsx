import type { VNode } from "preact";
import { Button, Group } from "../controls";

const GLYPHS: [nag: number, sign: string, meaning: string][] = [
  [3, "!!", "Brilliant move"],
  [1, "!", "Good move"],
  [5, "!?", "Interesting move"],
  [6, "?!", "Dubious move"],
  [2, "?", "Mistake"],
  [4, "??", "Blunder"],
  [7, "□", "Forced move"],
  [146, "N", "Novelty"],
  [18, "+−", "White is winning"],
  [16, "±", "White is clearly better"],
  [14, "+=", "White is slightly better"],
  [10, "=", "Equal"],
  [13, "∞", "Unclear"],
  [15, "=+", "Black is slightly better"],
  [17, "∓", "Black is clearly better"],
  [19, "−+", "Black is winning"],
];

/** `nags` are those of the move on show. Without them, there is no move to give one to. */
export const Glyphs = ({ nags, onToggle }: { nags?: number[]; onToggle(nag: number): unknown }): VNode => (
  <Group id="glyphs" label="Glyphs">
    {GLYPHS.map(([nag, sign, meaning]) => (
      <Button
        label={meaning}
        isPressed={nags?.includes(nag) ?? false}
        isDisabled={!nags}
        onClick={() => onToggle(nag)}
      >
        {sign}
      </Button>
    ))}
  </Group>
);
