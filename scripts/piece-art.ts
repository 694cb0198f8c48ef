import { readFileSync, writeFileSync } from "node:fs";

const SPRITE = "node_modules/cm-chessboard/assets/pieces/standard.svg";
const TARGET = "server/src/diagram/piece-art.generated.ts";

/** Shrinks the markup, since every hover carries its own copy. */
function minify(markup: string): string {
  return markup
    .replace(/\sid="[^"]*"/g, "")
    .replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))))
    .replace(/\s+/g, " ")
    .replace(/> </g, "><")
    .trim();
}

/** Writes the twelve pieces of the sprite as a module, keyed by FEN letter. */
export function writePieceArt(): void {
  const sprite = readFileSync(SPRITE, "utf8").replace("</svg>", "");
  const art: Record<string, string> = {};
  for (const group of sprite.split(/(?=<g id="[wb][kqrbnp]")/).slice(1)) {
    const [color, role] = group.slice('<g id="'.length);
    art[color === "w" ? role.toUpperCase() : role] = minify(group);
  }
  if (Object.keys(art).length !== 12) throw new Error(`${SPRITE} does not hold the twelve pieces.`);
  const credit = "/*! Chess pieces by Cburnett and Rfc1394, adapted by shaack. CC BY-SA 3.0. */";
  writeFileSync(
    TARGET,
    `${credit}\nexport const PIECE_ART: Record<string, string> = ${JSON.stringify(art)};\n`,
  );
}
