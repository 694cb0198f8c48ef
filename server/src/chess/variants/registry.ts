import type { Variant } from "../variant";
import { standard } from "./standard";

export const VARIANTS: readonly Variant[] = [standard];

function plain(name: string): string {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9\u0370-\uffff]|[\u2010-\u2019]/g, "");
}

const BY_NAME = new Map(
  VARIANTS.flatMap((variant) =>
    [variant.name, plain(variant.name), ...variant.aliases].map((name) => [name, variant] as const),
  ),
);

/** Finds a variant by any spelling of its name, whatever the case, accents, spaces and punctuation. */
export function variantNamed(name: string): Variant | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(plain(name));
}
