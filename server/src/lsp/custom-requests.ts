// The requests of protocol.ts.
import type { Connection } from "vscode-languageserver";
import { fenHoverText, validateFen } from "../ide";
import {
  ACTION_REQUEST,
  type ActionParams,
  BOARD_REQUEST,
  type BoardParams,
  ENCODING_REQUEST,
  type EncodingParams,
  FEN_HOVER_REQUEST,
  type FenHoverParams,
  GAMES_REQUEST,
  type GamesParams,
  HTML_REQUEST,
  type HtmlParams,
  LINE_REQUEST,
  MERGE_REQUEST,
  type MergeParams,
  NEIGHBOUR_REQUEST,
  type NeighbourParams,
  type PlaceParams,
  PREVIEW_REQUEST,
  type PreviewParams,
  READING_REQUEST,
  STANDINGS_REQUEST,
  VALIDATE_FEN_REQUEST,
  type ValidateFenParams,
} from "../protocol";
import type { Client } from "./client";
import type { Answer } from "./requests";
import { inSlices } from "./slices";
import type { Workspace } from "./workspace";

export function registerCustomRequests(
  connection: Connection,
  client: Client,
  { configurations, files }: Workspace,
  answer: Answer,
): void {
  connection.onRequest(
    BOARD_REQUEST,
    answer((file, { position, flipped }: BoardParams) => file.board(position, flipped)),
  );
  connection.onRequest(
    PREVIEW_REQUEST,
    answer((file, { position, flipped, knownGame, collapse }: PreviewParams) =>
      file.preview(position, { flipped, knownGame, collapse }),
    ),
  );
  connection.onRequest(
    ACTION_REQUEST,
    answer((file, { position, action }: ActionParams) => file.previewAction(position, action)),
  );
  connection.onRequest(
    GAMES_REQUEST,
    answer(async (file, { query, skip }: GamesParams, token) => {
      const [page] = await inSlices(file, token, file.games(query, skip));
      return page;
    }),
  );
  connection.onRequest(
    MERGE_REQUEST,
    answer(async (file, { range, into, picked }: MergeParams, token) => {
      const target = into && files.get(into.uri);
      if (into && !target) return undefined;
      await target?.configured;
      const [result] = await inSlices(file, token, file.merge(range, target?.file, picked), target?.file);
      return result;
    }),
  );
  connection.onRequest(
    STANDINGS_REQUEST,
    answer(async (file, { position }: PlaceParams, token) => {
      const [view] = await inSlices(file, token, file.standings(position));
      return view;
    }),
  );
  connection.onRequest(
    HTML_REQUEST,
    answer(async (file, { fileName, range }: HtmlParams, token) => {
      const [result] = await inSlices(file, token, file.html(fileName, range));
      return result;
    }),
  );
  connection.onRequest(
    LINE_REQUEST,
    answer((file, { position }: PlaceParams) => file.line(position)),
  );
  connection.onRequest(
    NEIGHBOUR_REQUEST,
    answer((file, { position, step }: NeighbourParams) => file.neighbour(position, step)),
  );
  connection.onRequest(VALIDATE_FEN_REQUEST, (params: ValidateFenParams) => validateFen(params));
  connection.onRequest(
    FEN_HOVER_REQUEST,
    async ({ fen, textDocument: { uri }, position }: FenHoverParams) => {
      const { configuration } = await configurations.settingsFor(uri);
      const hasOwn = files.get(uri)?.file.hover(position, "plain") !== undefined;
      return hasOwn ? null : fenHoverText(fen, configuration, client.hoverStyle);
    },
  );
  connection.onRequest(READING_REQUEST, async ({ uri }) => {
    const { variant, pieceLetters } = (await configurations.settingsFor(uri)).configuration;
    return { variant, pieceLetters };
  });
  connection.onRequest(ENCODING_REQUEST, ({ uri }: EncodingParams) => configurations.encodingFor(uri));
}
