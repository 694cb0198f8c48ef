import type { PlaceParams } from "./places";

/** In pixels: the part of a hover that is left under its diagnostics. */
export interface HoverRoom {
  /** In a narrower hover the diagnostics would take more lines, and leave less height. */
  leastWidth: number;
  height: number;
}

/** A hover request that names its room is answered in HTML, with a picture that fits. Otherwise the board is text. */
export interface HoverParams extends PlaceParams {
  room?: HoverRoom;
}
