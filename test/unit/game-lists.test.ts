import assert from "node:assert/strict";
import { queryCompletions } from "../../server/src/ide";
import { finished, sortTask } from "../../server/src/text/task";
import { SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { game, split } from "../support/fixtures";
import { analysedFile, closedFile, listOf, selectedIn } from "../support/game-lists";
import { seeded } from "../support/games";

const GAMES = [
  game("1. e4 c5 2. Nf3 d6 1-0", {
    White: "So, Wesley",
    Black: "Réti, Richard",
    WhiteElo: "2770",
    Round: "3.12",
  }),
  game("1. d4 d5 0-1", { White: "Sokolov, Ivan", Black: "So, W", Date: "2021.??.??", TimeControl: "180+2" }),
  game("1. e4 c5 2. c3 1/2-1/2", { White: "So, Wesley", Black: "Tal, Mikhail", Date: "1960.03.15" }),
  game("1. e4 e6 2. Ke3 *", { White: "Wesley So", Black: "Sokolov, Ivan", Round: "?" }),
];
const FILE = closedFile(GAMES.join(""));
const span = (start, end = start + 1) => ({ start, end });

describe("a list of games", () => {
  it("has every column, and leaves out text that is no game", () => {
    const { rows, total, fileCount } = listOf([FILE, closedFile("{Only a note}\n", "b.pgn")]);
    assert.deepEqual([rows.length, total, fileCount], [4, 4, 2]);
    assert.deepEqual(rows[0], {
      ...{
        number: 1,
        file: "a.pgn",
        white: "So, Wesley",
        whiteElo: 2770,
        black: "Réti, Richard",
        blackElo: 0,
      },
      ...{ result: "1-0", date: "2024.03.09", event: "Club night", round: "3.12", eco: "B50" },
      ...{ opening: "Sicilian Defense: Modern Variations", plies: 4, findings: 0 },
    });
    assert.deepEqual([rows[1].date, rows[3].round, rows[3].plies, rows[3].findings], ["2021", "", 0, 1]);
  });

  it("takes whole words, forgives an open end, and says what is wrong", () => {
    const numbersOf = (query) => listOf(FILE, query).numbers;
    assert.deepEqual(["white:so", "white:sok", 'white:"sok', "tal date:"].map(numbersOf), [
      [1, 3, 4],
      [],
      [2],
      [3],
    ]);
    const { count, total, mistake } = listOf(FILE, "tal plies>x");
    assert.deepEqual([count, total, mistake.start, mistake.end], [0, 4, 10, 11]);
    assert.deepEqual(listOf(FILE, "timecontrol:180 OR annotator:x").unknownFields, ["annotator"]);
  });

  it("keeps to the board's position", () => {
    const fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    const at = (position, query = "") => listOf(FILE, query, { position }).numbers;
    assert.deepEqual(
      [at({ fen }), at({ fen }, "tal"), at({ fen, variant: "Atomic" }), at({ fen: "x" })],
      [[1, 3], [3], [], []],
    );
  });

  it("is in the order of convert --sort, by each column and by several", async () => {
    const random = seeded(SEED);
    const pick = (...values) => values[random(values.length)];
    const name = () => pick("Ábel", "abel", "Zu", "?", "10", "9", "de la Bourdonnais");
    const rating = () => pick("900", "2700", "0", "-", null);
    const texts = Array.from({ length: 120 }, (_, Id) =>
      game(`${pick("", "1. e4", "1. d4 d5", "1. e4 c5 2. Ke3")} ${pick("1-0", "0-1", "1/2-1/2", "*")}`, {
        ...{ Id, White: name(), Black: name(), Event: name(), WhiteElo: rating(), BlackElo: rating() },
        Date: pick("2020.??.??", "2020.01.05", "1999.12.31", "????.??.??"),
        Round: pick("10", "9", "3.12", "3.2", "Final", "?"),
      }),
    );
    const file = closedFile(texts.join(""));
    const columns = "white black whiteElo blackElo result date event round eco opening plies".split(" ");
    for (const sort of [...columns.flatMap((name) => [name, `-${name}`]), "event,-date,round"]) {
      const query = pick("plies>=0 OR -plies>=0", "-white:zu");
      const { stdout } = await arbiter(["convert", `--sort=${sort}`, `--where=${query}`, "-"], {
        input: texts.join(""),
      });
      const expected = split(stdout).map((text) => Number(/Id "(\d+)/.exec(text)[1]) + 1);
      assert.deepEqual(listOf(file, query, { sort }).numbers, expected, sort);
    }
  });

  it("is sorted by file, number and findings too, and gives a selection in its order", () => {
    const files = [closedFile(GAMES[3], "z.pgn"), FILE];
    const order = (sort) =>
      listOf(files, "", { sort })
        .rows.map(({ file, number }) => file[0] + number)
        .join(" ");
    assert.deepEqual(["file", "-number", "-findings"].map(order), [
      "a1 a2 a3 a4 z1",
      "a4 a3 a2 a1 z1",
      "z1 a4 a1 a2 a3",
    ]);
    const { fileOf, indexes } = selectedIn(listOf(files, "", { sort: "-number" }), span(0, 2), span(4, 9));
    assert.deepEqual(
      [[...fileOf], [...indexes]],
      [
        [1, 1, 0],
        [3, 2, 0],
      ],
    );
    assert.equal(selectedIn({ id: 0 }, span(0)), undefined);
  });

  it("orders names in any script by their letters", () => {
    const names = ["9", "10", "ab", "abc", "abcd", "abcde", "aαz", "aяa", "b", "αz", "яa", "王"];
    const file = closedFile(
      names
        .toReversed()
        .map((White) => game("*", { White }))
        .join(""),
    );
    assert.deepEqual(
      listOf(file, "", { sort: "white" }).rows.map(({ white }) => white),
      names,
    );
  });

  it("sorts many values with pauses, and keeps equal ones in order", () => {
    const random = seeded(SEED);
    const items = Array.from({ length: 20_000 }, (_, at) => [random(500), at]);
    const compare = ([a], [b]) => a - b;
    assert.ok([...sortTask(items, compare)].length > 10);
    assert.deepEqual(finished(sortTask(items, compare)), items.toSorted(compare));
  });
});

describe("the summary of a list", () => {
  const tally = (games, wins, draws, losses) => ({ games, wins, draws, losses });

  it("has a player's results by colour and opening, under all spellings of the name", () => {
    const { results, player } = listOf(FILE, "player:so").summary;
    const sicilian = { name: "Sicilian Defense", ...tally(2, 1, 1, 0) };
    const french = { name: "French Defense", ...tally(1, 0, 0, 0) };
    assert.deepEqual(results, { ...tally(4, 1, 1, 1), openings: [sicilian, french] });
    assert.deepEqual(player, {
      name: "So, Wesley",
      white: { ...tally(3, 1, 1, 0), openings: [sicilian, french] },
      black: { ...tally(1, 1, 0, 0), openings: [{ name: "Queen's Pawn Game", ...tally(1, 1, 0, 0) }] },
    });
  });

  it("counts an opening under one name, however the files spell it", () => {
    const familiesOf = (...tags) => {
      const games = tags.map(([Opening, ECO]) => game("*", { Opening, ECO }));
      return listOf(closedFile(games.join(""))).summary.results.openings.map(({ name }) => name);
    };
    for (const [family, ...tags] of [
      ["Sicilian Defense", ["Sicilian", "B90"], ["Sicilian defence", "?"], ["Sicilian, Najdorf", "A00"]],
      ["Ruy Lopez", ["Spanish: Berlin", "C65j"], ["Ruy Lopez", "C60"], ["?", "C88"]],
      ["Queen's Gambit Declined", ["QGD", "D31"], ["Queen's gambit declined", "D30"]],
      ["Réti Opening", ["Reti", "A04"], ["Reti opening", "A09"]],
      ["English Opening", ["English", "A11"]],
      ["English Defense", ["English defence", "A40"]],
    ])
      assert.deepEqual(familiesOf(...tags), [family]);
    // One code may hold many openings, and one name several.
    assert.deepEqual(familiesOf(["Grob Opening", "A00"], ["Our club's gambit: 2. h4", "A00"]), [
      "Grob Opening",
      "Our club's gambit",
    ]);
    assert.deepEqual(familiesOf(["Open", "B90"], ["Open", "C80"]), ["Ruy Lopez", "Sicilian Defense"]);
  });

  it("is about the first player named who is in every game, and never about two people", () => {
    const nameOf = (query, file = FILE) => listOf(file, query).summary.player?.name;
    assert.deepEqual(
      ["tal so", "so tal", "tal OR reti", "-tal", "", "nobody"].map((query) => nameOf(query)),
      ["Tal, Mikhail", "So, Wesley", undefined, undefined, undefined, undefined],
    );
    const bergs = ["Berg, A", "Berg, Ann", "Berg, Anders"].map((White) => game("*", { White }));
    assert.equal(nameOf("berg", closedFile(bergs.join(""))), undefined);
  });
});

describe("a selection of an earlier list", () => {
  /** The numbers that the games of these rows have in the later text. */
  function followed(rows, later, { earlier = GAMES, make = closedFile, query = "" } = {}) {
    const follow = [{ list: listOf(closedFile(earlier.join(""))).id, rows }];
    const list = listOf(make(later.join("")), query, { follow, sort: "-number" });
    return list.followed[0].flatMap(({ start, end }) => list.numbers.slice(start, end)).reverse();
  }
  const [first, second, third, fourth] = GAMES;

  it("is found after a new query, and once its file is open", () => {
    assert.deepEqual(followed([span(1, 3)], GAMES, { query: "white:so" }), [3]);
    assert.deepEqual(
      followed([span(0), span(2)], [fourth, first, second, third], { make: analysedFile }),
      [2, 4],
    );
  });

  it("follows games that have moved or been edited, but no stranger in their place", () => {
    assert.deepEqual(followed([span(1, 3)], [third, fourth]), [1]);
    const edited = [first, second.replace("d5", "Nf6"), third.replace("Club night", "Riga"), fourth];
    assert.deepEqual(followed([span(1, 3)], edited), [2, 3]);
    assert.deepEqual(followed([span(1)], [first, game("1. c4 *"), third, fourth]), []);
  });

  it("leaves out a game that cannot be told from its copy", () => {
    const earlier = [first, first, second];
    assert.deepEqual(followed([span(0)], [first, second], { earlier }), []);
    assert.deepEqual(followed([span(1)], earlier, { earlier }), [2]);
  });
});

describe("the completion of a query", () => {
  function offered(marked) {
    const query = marked.replace("|", "");
    const { start, end, items } = finished(queryCompletions(FILE.parts, query, marked.indexOf("|")));
    return items.map(({ text, detail }) => [query.slice(0, start) + text + query.slice(end), detail]);
  }
  const textsOf = (marked) => offered(marked).map(([text]) => text);

  it("offers real values, the commonest first", () => {
    assert.deepEqual(offered("player:so| 1-0").slice(0, 3), [
      ['player:"So, Wesley" 1-0', "2 games"],
      ['player:"Sokolov, Ivan" 1-0', "2 games"],
      ['player:"So, W" 1-0', "1 game"],
    ]);
    assert.deepEqual(textsOf('black:"richard re|'), ['black:"Réti, Richard"']);
    assert.deepEqual(["date>=19|", "timecontrol:|", "is:un|", "fen:|"].map(textsOf), [
      ["date>=1960.03.15"],
      ["timecontrol:180+2"],
      ["is:underpromotion", "is:unfinished"],
      [],
    ]);
  });

  it("offers fields, the games' own tags, and players for a word alone", () => {
    assert.deepEqual(["-ti|", "whiteel|:2", "ta|"].map(textsOf), [
      ["-timecontrol:"],
      ["whiteelo:2"],
      ['player:"Tal, Mikhail"'],
    ]);
  });

  it("offers only values that find the games that they are counted in", () => {
    for (const field of ["player", "event", "date", "round", "eco", "opening", "timecontrol"])
      for (const [query, detail] of offered(`${field}:|`))
        assert.ok(listOf(FILE, query).count >= parseInt(detail), query);
  });
});
