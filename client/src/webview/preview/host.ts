import type { PreviewAction } from "../../../../server/src/protocol";
import type { PreviewRequest, SavedState, Source } from "../../preview/messages";

declare function acquireVsCodeApi(): {
  postMessage(request: PreviewRequest): void;
  setState(state: SavedState): void;
};

const host = acquireVsCodeApi();
let source: Source | undefined;

export const send = (request: PreviewRequest): void => host.postMessage(request);

export function remember(state: SavedState): void {
  source = state.source;
  host.setState(state);
}

/** Asks for something to be done to the text that is on show. */
export function act(action: PreviewAction): void {
  if (source) send({ type: "act", action, source });
}
