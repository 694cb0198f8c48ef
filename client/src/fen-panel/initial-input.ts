import { type Uri, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { BOARD_REQUEST, type BoardView, type ValidateFenParams } from "../../../server/src/protocol";
import { type Focus, placeOf } from "../focus";
import { isChessDocument } from "../languages";
import { writtenFen } from "./line-text";

/** For text that the server does not hold. */
export function variantSetting(uri?: Uri): string | undefined {
  const name = workspace.getConfiguration("pgn", uri).get<string>("variant");
  return name === "auto" ? undefined : name;
}

async function boardAtCursor(
  { document, selections: [selection] }: Focus,
  client: BaseLanguageClient,
): Promise<BoardView | null> {
  if (!isChessDocument(document)) return null;
  try {
    // A selection of whole lines may end in the next game.
    return await client.sendRequest(BOARD_REQUEST, placeOf({ document, position: selection.start }));
  } catch (error) {
    client.error("The position at the cursor could not be read.", error, false);
    return null;
  }
}

/** What the user most likely wants checked: the selection, or else the position at the cursor, with its rules. */
export async function initialInput(
  focus: Focus,
  client: BaseLanguageClient,
): Promise<Partial<ValidateFenParams>> {
  const { document, position, selections } = focus;
  const { line, character } = position;
  const written =
    document.getText(selections[0]).trim() ||
    writtenFen(document.languageId, document.lineAt(line).text, character);
  const board = await boardAtCursor(focus, client);
  return {
    text: written ?? (document.languageId === "pgn" ? board?.fen : undefined),
    variant: board ? board.variant : variantSetting(document.uri),
  };
}
