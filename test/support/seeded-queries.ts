// Seeded queries, each with the answer that chessops and the plainest code give for it.
import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { analyzeGame } from "../../server/src/game/game";
import { openingOf } from "../../server/src/openings/names";

const known = (value = "") => (/[^-?.*\s]/.test(value) ? value.trim() : "");
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

/** All that a query can ask of a sound game. Only the names of openings are our own. */
export function oracleGame(text) {
  const [{ headers, moves }] = parsePgn(
    text
      .slice(text.indexOf("["))
      .replace(/\r\n?/g, "\n")
      .replace(/\n\s*\n/g, "\n"),
    () => new Map(),
  );
  const position = startingPosition(headers).unwrap();
  const fenOf = () => makeFen(position.toSetup(), { epd: true });
  const sans = [...moves.mainline()].map(({ san }) => san);
  const fens = [fenOf(), ...sans.map((san) => (position.play(parseSan(position, san)), fenOf()))];
  const tags = new Map([...headers].map(([name, value]) => [name.toLowerCase(), known(value)]));
  const named = openingOf(analyzeGame(text, {}));
  for (const [name, value] of Object.entries({
    eco: named?.eco,
    opening: named?.name,
    date: tags.get("utcdate"),
  }))
    tags.set(name, tags.get(name) || value || "");
  const is = {
    mate: position.isCheckmate(),
    stalemate: position.isStalemate(),
    repetition: fens.toSorted().some((fen, index, sorted) => fen === sorted[index + 2]),
    underpromotion: sans.some((san) => /=[RBN]/.test(san)),
    unfinished: !tags.get("result"),
  };
  return { tag: (name) => tags.get(name) ?? "", tags, fens, is };
}

const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const WINNERS = { "1-0": "white", "0-1": "black" };
const LOSERS = { "1-0": "black", "0-1": "white" };

function materialOf(fen) {
  const sides = [/[KQRBNP]/g, /[kqrbnp]/g].map((men) => fen.split(" ")[0].match(men).sort().join(""));
  return sides
    .map((side) => side.toUpperCase())
    .sort()
    .join("v");
}

/** A term made from the values of one game, as its text and its answer. Undefined if that game has no such value. */
function termFrom(model, random) {
  const pick = (items) => items[random(items.length)];
  const [sign, compare] = pick(Object.entries(COMPARISONS));
  const worded = (tag, field, valuesOf) => {
    const word = pick(wordsOf(model.tag(tag)).filter((word) => /^[a-z]{4,}$/.test(word)));
    const stem = word && random(3) === 0 ? word.slice(0, 3) : undefined;
    const fits = (other) => (stem ? other.startsWith(stem) : other === word);
    const has = (value) => [value, value.replaceAll("'", "")].flatMap(wordsOf).some(fits);
    return word && [field + (stem ? `${stem}*` : word), (game) => valuesOf(game).some(has)];
  };
  const byTags =
    (...names) =>
    (game) =>
      names.map(game.tag);
  const ordered = (field, valuesOf) => {
    const [bound] = valuesOf(model);
    const meets = (value) => Boolean(value) && compare(value, bound);
    return bound ? [field + sign + bound, (game) => valuesOf(game).every(meets)] : undefined;
  };
  const tag = pick(
    [...model.tags.keys()].filter((name) => !/date|elo|^(?:round|eco|result|fen)$/.test(name)),
  );
  const [fact, fen, last] = [pick(Object.keys(model.is)), pick(model.fens.slice(0, 8)), model.fens.at(-1)];
  const round = parseInt(model.tag("round"));
  const [white, result] = ["white", "result"].map(model.tag);
  return pick([
    () => worded("black", "player:", byTags("white", "black")),
    () => worded("white", "winner:", (game) => [game.tag(WINNERS[game.tag("result")])]),
    () => worded("white", "loser:", (game) => [game.tag(LOSERS[game.tag("result")])]),
    () =>
      worded(pick(["white", "event", "opening"]), "", byTags("white", "black", "event", "site", "opening")),
    () => worded(tag, `${tag}:`, byTags(tag)),
    () => [`white="${white}"`, (game) => game.tag("white").toLowerCase() === white.toLowerCase()],
    () => result && [`result:${result}`, (game) => game.tag("result") === result],
    () => ordered("elo", (game) => ["whiteelo", "blackelo"].map((name) => Number(game.tag(name)))),
    () => ordered("date", (game) => [/^\d{4}/.exec(game.tag("date"))?.[0]]),
    () => ordered("eco", (game) => [game.tag("eco").slice(0, 3)]),
    () => [`plies${sign}${model.fens.length - 1}`, (game) => compare(game.fens.length, model.fens.length)],
    () =>
      round > 0 && [
        `round:${round}..${round + 1}`,
        (game) => [0, 1].includes(parseInt(game.tag("round")) - round),
      ],
    () => [`is:${fact}`, (game) => game.is[fact]],
    () => [`fen:"${fen}"`, (game) => game.fens.includes(fen)],
    () => [`material:${materialOf(last)}`, (game) => game.fens.map(materialOf).includes(materialOf(last))],
  ])();
}

/** `games` come from `oracleGame`. Gives a query's text, and a function that says which of them it selects. */
export function seededQuery(games, random, depth = random(3)) {
  const kind = depth === 0 ? undefined : ["-", " ", " OR "][random(3)];
  if (!kind) return termFrom(games[random(games.length)], random) || seededQuery(games, random, 0);
  const [[one, first], [other, second]] = [0, 1].map(() => seededQuery(games, random, depth - 1));
  if (kind === "-") return [`-(${one})`, (game) => !first(game)];
  const holds = (game) => (kind === " " ? first(game) && second(game) : first(game) || second(game));
  return [`(${one}${kind}${other})`, holds];
}
