import type { Variant } from "../variant";
import { antichess } from "./antichess";
import { atomic } from "./atomic";
import { brusky } from "./brusky";
import { chess960 } from "./chess960";
import { crazyhouse } from "./crazyhouse";
import { deVasa } from "./de-vasa";
import { glinski } from "./glinski";
import { horde } from "./horde";
import { kingOfTheHill } from "./king-of-the-hill";
import { mccooey } from "./mccooey";
import { racingKings } from "./racing-kings";
import { shafran } from "./shafran";
import { standard } from "./standard";
import { starchess } from "./starchess";
import { threeCheck } from "./three-check";

export const VARIANTS: readonly Variant[] = [
  standard,
  chess960,
  crazyhouse,
  atomic,
  antichess,
  horde,
  threeCheck,
  kingOfTheHill,
  racingKings,
  glinski,
  mccooey,
  shafran,
  deVasa,
  brusky,
  starchess,
];

const plain = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

const BY_NAME = new Map(
  VARIANTS.flatMap((variant) =>
    [variant.name, plain(variant.name), ...variant.aliases].map((name) => [name, variant] as const),
  ),
);

/** Finds a variant by any spelling of its name, whatever the case, accents, spaces and punctuation. */
export function variantNamed(name: string): Variant | undefined {
  const short = (ending: RegExp): Variant | undefined => BY_NAME.get(plain(name).replace(ending, ""));
  return BY_NAME.get(name) ?? short(/$/) ?? short(/chess$/) ?? short(/s?(?:hexagonal)?(?:chess)?$/);
}

/** The variant that a FEN shows by its very shape, such as by pockets or eleven ranks. */
export function variantShownBy(fen: string): Variant | undefined {
  const fields = fen.trim().split(/\s+/, 8);
  return VARIANTS.find((variant) => variant.recognizes?.(fields));
}
