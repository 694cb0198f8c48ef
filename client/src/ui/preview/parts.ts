import type { Forms } from "./forms";
import type { Preview } from "./preview";
import type { Typing } from "./typing";

/** What the preview's components and keys work with. */
export interface Parts {
  preview: Preview;
  typing: Typing;
  forms: Forms;
}
