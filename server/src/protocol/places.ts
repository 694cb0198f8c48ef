/** A place in a document, as in LSP: both numbers count from 0. */
export interface TextPosition {
  line: number;
  character: number;
}

export interface TextRange {
  start: TextPosition;
  end: TextPosition;
}

export interface PlaceParams {
  textDocument: { uri: string };
  position: TextPosition;
}
