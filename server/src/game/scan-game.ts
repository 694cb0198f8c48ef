// Most games in a database are flawless. The scan proves it in one pass over their bytes, and builds no tree of them.
// It reports nothing itself: at the first thing out of the ordinary it gives up, and the game is analysed in full.
import { startPosition } from "../chess/fen/fen";
import { ENGLISH } from "../chess/notation/languages";
import { roleOfLetter } from "../chess/piece";
import type { Position } from "../chess/position";
import type { Variant } from "../chess/variant";
import { LIMITS } from "../pgn/limits";
import { emptySyntax } from "../pgn/parser";
import { GameField, Stop } from "../scan/layout";
import { type Scan, theScan } from "../scan/module";
import { setStart } from "../scan/start";
import { namesOfTags, type TagNames, valueOfTag } from "../scan/tag-texts";
import { endOfMatch } from "../text/scan";
import { namedVariant, type Setup, setupOf } from "./game";
import { GameBytes } from "./game-bytes";
import { ScannedGame, tagsOf } from "./scanned-game";
import type { GameSettings } from "./settings";
import { type Source, sourceOf } from "./source";

type SoundSetup = Setup & { start: Position };

/** B is left out, since any language can read it as the b-file. */
const TELLING_LETTERS = [..."NRQK"];

/** A game is read in the set language first. That fails for sure where a piece has a letter that the language lacks. */
const isEnglish = (roles: number, setting = ENGLISH): boolean =>
  setting === ENGLISH ||
  TELLING_LETTERS.some((letter) => (roles & (1 << roleOfLetter(letter))) !== 0 && !setting.roles.has(letter));

const hasStart = (setup: Setup): setup is SoundSetup => setup.start !== undefined;

/** Nearly all games of a file name one variant, or none. */
let usual: { name: string; setting: Variant | undefined; setup: Setup } | undefined;

function usualSetup(scan: Scan, names: TagNames, settings: GameSettings): Setup {
  const name = names.variant < 0 ? "" : valueOfTag(scan, names.variant);
  if (usual?.name === name && usual.setting === settings.variant) return usual.setup;
  const variant = namedVariant(name, settings);
  const setup = {
    variant,
    isVariantGuessed: false,
    fen: undefined,
    start: variant && startPosition(variant),
  };
  usual = { name, setting: settings.variant, setup };
  return setup;
}

const NUMBER = /\d*/y;

/** The rules look at all of a FEN, so it is read as in any other game. */
function setupByFen(scan: Scan, text: string, names: TagNames, settings: GameSettings): Setup {
  const syntax = emptySyntax(text, false);
  syntax.tags = tagsOf(scan, text, names);
  const start = scan.report[GameField.MovesAt];
  return setupOf(syntax, settings, { kind: "number", start, end: endOfMatch(NUMBER, text, start) }, []);
}

function finish(
  scan: Scan,
  source: Source,
  names: TagNames,
  setup: SoundSetup,
  settings: GameSettings,
  fewestMen: number,
): ScannedGame | undefined {
  const { report } = scan;
  // A forfeit has no moves. From a FEN, even that could contradict the board.
  if (report[GameField.PlyCount] === 0 && (names.fen >= 0 || names.setUp >= 0)) return undefined;
  if (!isEnglish(report[GameField.Roles], settings.pieceLetters)) return undefined;
  return new ScannedGame(scan, source, names, setup, fewestMen);
}

function scanText(
  scan: Scan,
  source: Source,
  settings: GameSettings,
  fewestMen: number,
): ScannedGame | undefined {
  const { text } = source;
  if (text.length > LIMITS.gameLength) return undefined;
  scan.loadText(text);
  const from = scan.scanTags(scan.textStart);
  if (from === Stop.Refused) return undefined;
  const names = namesOfTags(scan);
  const setup = names.fen < 0 ? usualSetup(scan, names, settings) : setupByFen(scan, text, names, settings);
  if (!hasStart(setup) || !setStart(scan, setup.start)) return undefined;
  const end = scan.calls.scanMoves(from, scan.textEnd, true, names.fen, fewestMen);
  return end === Stop.Refused ? undefined : finish(scan, source, names, setup, settings, fewestMen);
}

function scanBytes(
  scan: Scan,
  game: GameBytes,
  settings: GameSettings,
  fewestMen: number,
): ScannedGame | undefined {
  const base = scan.loadBlock(game.bytes);
  const from = scan.scanTags(base + game.start);
  if (from === Stop.Refused) return undefined;
  const names = namesOfTags(scan);
  if (names.fen >= 0) return scanText(scan, game, settings, fewestMen);
  const setup = usualSetup(scan, names, settings);
  if (!hasStart(setup) || !setStart(scan, setup.start)) return undefined;
  const end = scan.calls.scanMoves(from, base + game.bytes.length, false, names.fen, fewestMen);
  if (end === Stop.Refused) return undefined;
  if (end === Stop.EndUnsure) return scanText(scan, game, settings, fewestMen);
  game.setEnd(end - base, scan.report);
  return finish(scan, game, names, setup, settings, fewestMen);
}

/**
 * The head of a game whose moves are all legal, well numbered and in SAN, if not always the shortest or with its sign; otherwise
 * undefined. Once a line has fewer men than `fewestMen`, its moves are only read.
 */
export function scanGame(
  source: Source | string,
  settings: GameSettings,
  fewestMen = 0,
): ScannedGame | undefined {
  const scan = theScan();
  if (!scan) return undefined;
  if (source instanceof GameBytes && !source.isDecoded) return scanBytes(scan, source, settings, fewestMen);
  return scanText(scan, typeof source === "string" ? sourceOf(source) : source, settings, fewestMen);
}
