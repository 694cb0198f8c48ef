import type { Language } from "../chess/notation/languages";
import type { Variant } from "../chess/variant";

/** What a file cannot always say for itself. */
export interface GameSettings {
  /** For games and positions that name none. */
  variant?: Variant;
  pieceLetters?: Language;
}
