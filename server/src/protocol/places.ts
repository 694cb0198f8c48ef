import type { Place } from "../text/lines";

// As in LSP, lines and characters count from 0.
export type { PlacedEdit } from "../text/lines";
export type { Place as TextPosition, Range as TextRange } from "../text/lines";

export interface FileParams {
  textDocument: { uri: string };
}

export interface PlaceParams extends FileParams {
  position: Place;
}

/** For a message that quotes files or engines. VS Code would turn [text](address) in it into a link. */
export const plainMessage = (text: string): string => text.replaceAll("](", "] (");
