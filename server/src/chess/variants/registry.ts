import { lazy } from "../../text/cached";
import type { Variant } from "../variant";
import { antichess } from "./antichess";
import { atomic } from "./atomic";
import { chess960 } from "./chess960";
import { crazyhouse } from "./crazyhouse";
import { brusky } from "./hexagonal/brusky";
import { deVasa } from "./hexagonal/de-vasa";
import { glinski } from "./hexagonal/glinski";
import { mccooey } from "./hexagonal/mccooey";
import { shafran } from "./hexagonal/shafran";
import { starchess } from "./hexagonal/starchess";
import { horde } from "./horde";
import { kingOfTheHill } from "./king-of-the-hill";
import { racingKings } from "./racing-kings";
import { standard } from "./standard";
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

const BY_NAME = lazy(
  () =>
    new Map(
      VARIANTS.flatMap((variant) =>
        [variant.name, plain(variant.name), ...variant.aliases].map((name) => [name, variant] as const),
      ),
    ),
);

/** Finds a variant by any spelling of its name, whatever the case, accents, spaces and punctuation. */
export function variantNamed(name: string): Variant | undefined {
  const short = (ending: RegExp): Variant | undefined => BY_NAME().get(plain(name).replace(ending, ""));
  return BY_NAME().get(name) ?? short(/$/) ?? short(/chess$/) ?? short(/s?(?:hexagonal)?(?:chess)?$/);
}

/** The variant that a FEN shows by its very shape, such as by pockets or eleven ranks. */
export function variantShownBy(fen: string): Variant | undefined {
  const fields = fen.trim().split(/\s+/, 8);
  return VARIANTS.find((variant) => variant.recognizes?.(fields));
}
