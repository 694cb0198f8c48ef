import { parsePgn } from "chessops/pgn";
import iconv from "iconv-lite";
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { runs, SEED } from "../support/arbitraries";
import { arbiter, folderWith, itOnPosix } from "../support/command";
import { SLIPS } from "../support/damage";
import { from, game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";

const convert = (flags, input, options = {}) => arbiter(["convert", ...flags, "-"], { input, ...options });
const inRound = (Round, moves = "1. e4 e5 *", tags = {}) => game(moves, { Round, ...tags });
const tagsIn = (text, name) => parsePgn(text).map(({ headers }) => headers.get(name));
const crlf = (text) => text.replaceAll("\n", "\r\n");

/** The ways of saving a text that the output must keep. */
const SAVINGS = {
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "Windows-1252 with CRLF": (text) => Buffer.from(crlf(text), "latin1"),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

async function bytesFrom(flags, files) {
  const cwd = folderWith(files);
  const { stdout, stderr } = await arbiter(["convert", ...flags, ...Object.keys(files)], {
    cwd,
    encoding: "buffer",
  });
  return { stdout, stderr: String(stderr) };
}

describe("convert, changing games,", () => {
  const ODD = '[Event "A"]  [White "Müller"]\n1.e4   e5 *\n[Event "B"]\n\n\n1.d4 {Schön} *';

  for (const [name, save] of Object.entries(SAVINGS))
    it(`keeps every other byte of ${name}`, async () => {
      const files = { "a.pgn": save(ODD) };
      const idle = ["--strip", "variations,glyphs", "--remove-tag", "ECO", "--sort", "event", "--limit", "5"];
      assert.deepEqual((await bytesFrom(idle, files)).stdout, save(ODD));
      assert.deepEqual(
        (await bytesFrom(["--strip", "comments"], files)).stdout,
        save(ODD.replace(" {Schön}", "")),
      );
      const { stdout } = await bytesFrom(["--set-tag", "Event=Zürich"], files);
      assert.deepEqual(stdout, save(ODD.replace(/"[AB]"/g, '"Zürich"')));
    });

  it("writes a new letter in the file's code page, even before the file shows it", async () => {
    const text = game("1. e4 *").repeat(3000) + game("1. d4 *", { White: "Müller" });
    const { stdout } = await bytesFrom(["--set-tag", "Site=Köln"], { "a.pgn": Buffer.from(text, "latin1") });
    assert.ok(stdout.equals(Buffer.from(text.replaceAll('Site "?"', 'Site "Köln"'), "latin1")));
  });

  it("writes all in UTF-8 if the code page lacks a new letter", async () => {
    const files = { "a.pgn": iconv.encode(game("1. Nf3 *", { White: "Müller" }), "windows-1252") };
    const tagged = await bytesFrom(["--set-tag", "Site=Łódź"], files);
    assert.equal(String(tagged.stdout), game("1. Nf3 *", { White: "Müller", Site: "Łódź" }));
    assert.match(tagged.stderr, /in UTF-8, since windows-1252 has no Ł/);
    const lettered = await bytesFrom(["--write-letters", "ru"], files);
    assert.equal(String(lettered.stdout), game("1. Кf3 *", { White: "Müller" }));
  });

  it("copies a game that it cannot change, and names it", async () => {
    const broken = game("1. e4 (1. d4 {x} e5 2. Nf3 *");
    const { stdout, stderr, status } = await convert(["--strip", "comments"], broken + game("1. e4 {x} *"));
    assert.deepEqual([stdout, status], [broken + game("1. e4 *"), 1]);
    assert.match(stderr, /^-:1:1: Game 1: Left as it is\. It is unclear[^]*1 game could not be changed/m);
  });

  it("does not call a game unreadable that the change has mended", async () => {
    const { stdout, status } = await convert(["--strip", "variations"], game("1. e4 (1. e5) *"));
    assert.deepEqual([stdout, status], [game("1. e4 *"), 0]);
  });

  it("says which comments stay, and which tag no game has", async () => {
    const { stderr } = await convert(
      ["--strip", "comments", "--remove-tag", "Anotator", "--sort", "dtae"],
      game("1. e4 {arbiter-ignore null-move} -- *"),
    );
    assert.match(stderr, /arbiter-ignore, \[%illegal\] or an Event tag stay in 1 game/);
    assert.match(stderr, /"dtae"[^]*"anotator"\. Did you mean "Annotator"/);
  });

  it("keeps games apart that have lost what parted them", async () => {
    const bare = await convert(["--remove-tag", "Event"], '[Event "a"]\n1. e4 e5\n[Event "b"]\n1. d4 d5 *\n');
    assert.equal(split(bare.stdout).length, 2);
    assert.equal(parsePgn(bare.stdout).length, 2);
    const open = inRound(1, "1. e4 {never closed") + inRound(2, "1. d4 {x} *") + inRound(3);
    assert.deepEqual(tagsIn((await convert(["--strip", "comments"], open)).stdout, "Round"), ["1", "2", "3"]);
  });

  it("changes what it cuts, and what it writes as JSON or HTML", async () => {
    const input = game("1. Nf3 {Secret} Nf6 2. g3 *");
    const flags = ["--strip", "comments", "--set-tag", "White=Tal"];
    const cut = await convert([...flags, "--ply", "2", "--write-letters", "de"], input);
    assert.equal(cut.stdout.trim(), game("1. Sf3 Sf6 *", { White: "Tal" }).trim());
    for (const to of ["json", "html"]) {
      const { stdout } = await convert([...flags, "--to", to], input);
      assert.deepEqual([/Tal/.test(stdout), /Secret/.test(stdout)], [true, false]);
    }
  });

  it("writes letters that look English only for a reader who is told", async () => {
    const input = from("4k3/8/8/8/8/8/8/2R1K3 w - - 0 1", "1. Kd1 *");
    for (const text of [input, (await convert(["--to", "json"], input)).stdout]) {
      assert.match((await convert(["--write-letters", "fr"], text)).stdout, /1\. Kd1/);
      assert.match(
        (await convert(["--write-letters", "fr", "--piece-letters", "fr"], text)).stdout,
        /1\. Rd1/,
      );
    }
  });

  it("changes a game that JSON holds as text", async () => {
    const { stdout: json } = await convert(["--to", "json"], game("1. e5 {Secret} *"));
    for (const to of ["pgn", "json"]) {
      const { stdout } = await convert(["--to", to, "--strip", "comments"], json);
      assert.deepEqual([/1\. e5 \*/.test(stdout), /Secret/.test(stdout)], [true, false]);
    }
  });

  it("takes the form from the name of the output", async () => {
    const cwd = folderWith();
    await convert(["--output", "a.EPD"], game("1. e4 *"), { cwd });
    assert.match(readFileSync(join(cwd, "a.EPD"), "utf8"), /^rnbqkbnr\S+ b KQkq -\n$/);
  });

  for (const [flags, pattern] of [
    ["--strip notes", /comments, variations, glyphs, clocks and evals/],
    ["--to epd --strip comments", /no notes/],
    ["--to uci --set-tag A=b", /no tags/],
    ["--to json --write-letters de", /Only --to pgn/],
    ["--to csv --ply 4", /no moves/],
    ["--write-letters klingon", /The languages are/],
    ["--set-tag Site", /NAME=VALUE/],
    ["--set-tag Result=won", /must be 1-0/],
    ["--sort player", /white or black/],
    ["--limit 0", /from 1/],
    ["--split ECO", /--output FOLDER/],
    ["--split 0 --output x", /at least one/],
  ])
    it(`refuses ${flags}`, async () => {
      const { status, stdout, stderr } = await convert(flags.split(" "), game("1. e4 *"));
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, pattern);
    });
});

describe("convert --sort", () => {
  for (const [name, save] of Object.entries(SAVINGS))
    it(`moves whole games in ${name}`, async () => {
      const [one, two] = [inRound(2, "1.e4  *", { White: "Müller" }), inRound(10)];
      const { stdout } = await bytesFrom(["--sort", "round"], { "a.pgn": save(two + one.trimEnd()) });
      assert.deepEqual(stdout, save(one + two));
    });

  it("joins files of several encodings and line ends", async () => {
    const [one, two, three] = ["Müller", "Dvořák", "Pérez"].map((White, at) =>
      inRound(at + 1, "*", { White }),
    );
    const files = { "a.pgn": Buffer.from(crlf(three + one), "latin1"), "b.pgn": two };
    assert.equal(String((await bytesFrom(["--sort", "round"], files)).stdout), crlf(one) + two + crlf(three));
  });

  it("sorts more from standard input than it keeps in memory", async () => {
    const games = Array.from({ length: 600 }, (_, at) =>
      inRound(((at * 7) % 600) + 1, `1. e4 {${"é".repeat(8000)}} *`),
    );
    const sorted = games.toSorted((a, b) => /Round "(\d+)/.exec(b)[1] - /Round "(\d+)/.exec(a)[1]);
    assert.ok((await convert(["--sort", "-round"], games.join(""))).stdout === sorted.join(""));
  });

  it("goes by a tag that it removes, and by an opening that it adds", async () => {
    const input = inRound(2, "1. e4 c5 *") + inRound(1, "1. d4 f5 *");
    assert.match((await convert(["--sort", "round", "--remove-tag", "Round"], input)).stdout, /f5[^]*c5/);
    assert.deepEqual(tagsIn((await convert(["--sort", "eco", "--add-openings"], input)).stdout, "ECO"), [
      "A80",
      "B20",
    ]);
  });

  it("orders the other forms too, and takes the limit after the query", async () => {
    const input =
      inRound(3, "1. c4 *") + inRound(1, "1. e4 *") + inRound(2, "1. d4 *") + inRound(4, "1. b3 *");
    const written = async (to) =>
      (await convert(["--to", to, "--where", "round>1", "--sort", "round", "--limit", "2"], input)).stdout;
    assert.equal(await written("uci"), "d2d4\nc2c4\n");
    assert.deepEqual(
      JSON.parse(await written("json")).map(({ tags }) => tags.Round),
      ["2", "3"],
    );
    assert.deepEqual((await written("html")).match(/Round \d/gi), ["round 2", "round 3"]);
  });

  it("orders positions by an operation", async () => {
    const [one, two] = ["4k3/8/8/8/8/8/8/4K3 w - - acd 9;\n", "3k4/8/8/8/8/8/8/4K3 w - - acd 10;\n"];
    assert.equal((await convert(["--to", "epd", "--sort", "acd"], two + one)).stdout, one + two);
  });

  for (const moves of [
    "1. e4 e5",
    "",
    "1. e4 e5 {never closed",
    "{never closed",
    "1. e4 e5 * {never closed",
    "1. e4 e5 (1... c5",
    "1. e4 e5 * ; the end",
    "1. e4 e5 *\n\nSee also 12. Nf3 Nc6",
  ])
    for (const next of [inRound(2, "1. d4 {Fine} d5 *"), "1. d4 {Fine} d5 *\n\n"])
      it(`parts ${JSON.stringify(moves)} from a game ${next.startsWith("[") ? "with" : "without"} tags`, async () => {
        const last = inRound(1, moves).trimEnd();
        const { stdout } = await convert(["--sort", "round"], next + last);
        assert.ok(stdout.startsWith(last) && stdout.endsWith(next), stdout);
        assert.equal(split(stdout).at(-1), next);
        const other = parsePgn(stdout).at(-1);
        assert.deepEqual(
          [...other.moves.mainline()].map(({ san }) => san),
          ["d4", "d5"],
        );
        assert.equal(other.headers.get("Round"), next.startsWith("[") ? "2" : "?");
      });

  it("keeps each game of a damaged file, and each sound one readable", async () => {
    const random = seeded(SEED);
    const slips = Object.values(SLIPS);
    const faultsIn = ({ stderr }) => stderr.match(/cannot be read\. /g)?.length ?? 0;
    for (let run = 0; run < runs(130); run++) {
      const some = () => largeGame(12, random(1000)).replace(/Round "[^"]*"/, `Round "${1 + random(9)}"`);
      const input = [
        some(),
        slips[run % slips.length](some(), random),
        some(),
        slips[random(slips.length)](some(), random),
      ].join("\n\n");
      const sorted = await convert(["--sort", "round"], input);
      for (const text of split(input)) assert.ok(sorted.stdout.includes(text), input);
      assert.equal(split(sorted.stdout).length, split(input).length, input);
      assert.ok(faultsIn(await convert([], sorted.stdout)) <= faultsIn(sorted), input);
    }
  });
});

describe("convert --limit", () => {
  it("reads nothing after its last game", async () => {
    const cwd = folderWith({
      "a.pgn": inRound(1) + inRound(2) + inRound(3, "1. e5 *"),
      "b.pgn": inRound(4, "1. e5 *"),
    });
    assert.deepEqual(await arbiter(["convert", "--limit", "2"], { cwd }), {
      status: 0,
      stdout: inRound(1) + inRound(2),
      stderr: "",
    });
  });

  it("counts the games that are written", async () => {
    const input =
      inRound(1, "1. e4 *") + inRound(2, "1. e4 *") + inRound(3, "*") + inRound(4, "1. d4 *") + inRound(5);
    const { stdout } = await convert(["--to", "uci", "--ply", "1", "--unique", "--limit", "2"], input);
    assert.equal(stdout, "e2e4\nd2d4\n");
    const all = await convert(["--to", "fen", "--ply", "all", "--limit", "1"], inRound(1) + inRound(2));
    assert.equal(all.stdout.match(/\n/g).length, 3);
  });
});

describe("convert --split", () => {
  async function parts(flags, input, files = {}) {
    const cwd = folderWith(files);
    const run = await convert([...flags, "--output", "out"], input, { cwd });
    const names = existsSync(join(cwd, "out")) ? readdirSync(join(cwd, "out")).sort() : [];
    const bytes = Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, "out", name))]));
    return { ...run, cwd, names, bytes, texts: names.map((name) => String(bytes[name])) };
  }

  for (const [name, save] of Object.entries(SAVINGS))
    it(`gives each part the bytes of its games in ${name}`, async () => {
      const games = ["1.1", "2.1", "1.2", "?"].map((round) => inRound(round, "*", { White: "Müller" }));
      const { bytes, stderr } = await parts(["--split", "Round"], save(games.join("")));
      assert.deepEqual(bytes, {
        "1.pgn": save(games[0] + games[2]),
        "2.pgn": save(games[1]),
        "unknown.pgn": save(games[3]),
      });
      assert.equal(stderr, "Wrote 4 games to 3 files in out.\n");
    });

  it("numbers parts so that they join in order, after the sort", async () => {
    const games = Array.from({ length: 21 }, (_, at) => inRound(at + 1));
    const { names, texts } = await parts(["--split", "2", "--sort", "round"], games.toReversed().join(""));
    assert.deepEqual([names[0], names.at(-1), texts[0]], ["01.pgn", "11.pgn", games[0] + games[1]]);
    assert.equal(texts.join(""), games.join(""));
  });

  it("makes each part a whole file of its form", async () => {
    const input = inRound(1) + inRound(2) + inRound(1);
    const json = await parts(["--split", "round", "--to", "json"], input);
    assert.deepEqual(
      json.texts.map((text) => JSON.parse(text).length),
      [2, 1],
    );
    for (const [to, start] of [
      ["csv", /^\ufeffEvent,/],
      ["html", /^<!doctype/],
    ]) {
      const { names, texts } = await parts(["--split", "round", "--to", to], input);
      assert.deepEqual(names, [`1.${to}`, `2.${to}`]);
      for (const text of texts) assert.match(text, start);
    }
  });

  it("makes a plain name of its own for any value", async () => {
    const NAMES = {
      "../../up": "_._.._up",
      "/etc/passwd": "_etc_passwd",
      "C:\\\\x": "C__x",
      "-rf": "_rf",
      CON: "_CON",
      "nul.txt": "_nul.txt",
      "Open. ": "Open",
      open: "open~2",
      "a\u202eb": "a_b",
      "a*b": "a_b~2",
      "": "unknown",
      Unknown: "Unknown~2",
      "Zürich 1953": "Zürich 1953",
      ["𐐀".repeat(300)]: "𐐀".repeat(56),
      ["𐐀".repeat(301)]: `${"𐐀".repeat(56)}~2`,
    };
    const games = Object.keys(NAMES).map((Event) => game("*", { Event }));
    const { cwd, bytes } = await parts(["--split", "event"], games.join(""));
    assert.deepEqual(readdirSync(cwd), ["out"]);
    assert.deepEqual(
      bytes,
      Object.fromEntries(Object.values(NAMES).map((name, at) => [`${name}.pgn`, Buffer.from(games[at])])),
    );
  });

  it("writes nothing if a part's name is taken, in any letter case", async () => {
    const { status, stderr, names, texts } = await parts(["--split", "round"], inRound(1) + inRound(2), {
      "out/2.PGN": "mine",
    });
    assert.deepEqual([status, names, texts], [2, ["2.PGN"], ["mine"]]);
    assert.match(stderr, /2\.PGN is there already, so nothing was written/);
  });

  itOnPosix("does not write through a link that leads nowhere yet", async () => {
    const cwd = folderWith({ "out/other.pgn": "" });
    symlinkSync(join(cwd, "target"), join(cwd, "out", "1.pgn"));
    const { status } = await convert(["--split", "round", "--output", "out"], inRound(1), { cwd });
    assert.deepEqual([status, existsSync(join(cwd, "target"))], [2, false]);
  });

  it("writes nothing if an input is missing, or the folder is a file", async () => {
    const missing = await parts(["--split", "round", "none.pgn"], inRound(1));
    assert.deepEqual([missing.status, missing.names], [2, []]);
    const cwd = folderWith({ out: "mine" });
    assert.match(
      (await convert(["--split", "1", "--output", "out"], inRound(1), { cwd })).stderr,
      /out is a file/,
    );
  });
});

describe("convert --to csv", () => {
  const rowsOf = async (input) => (await convert(["--to", "csv"], input)).stdout.split("\r\n");

  it("has a row for each game, in UTF-8 with the mark that Excel needs", async () => {
    const tags = { White: "Müller, Jo", Black: 'The \\"Cat\\"', WhiteElo: 2100, BlackElo: "-", ECO: "B20" };
    const input = game("1. e4 c5 1/2-1/2", tags) + from("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "1. Ke3 *");
    assert.deepEqual(await rowsOf(Buffer.from(input, "latin1")), [
      "\ufeffEvent,Site,Date,Round,White,Black,Result,WhitePoints,BlackPoints,WhiteElo,BlackElo,WhiteTeam,BlackTeam,ECO,Opening,TimeControl,Termination,Variant,FEN,Plies",
      'Club night,,2024.03.09,1,"Müller, Jo","The ""Cat""",1/2-1/2,0.5,0.5,2100,,,,B20,,,,,,2',
      "Club night,,2024.03.09,1,A,B,*,,,,,,,,,,,,4k3/8/8/8/8/8/8/4K3 w - - 0 1,",
      "",
    ]);
  });

  it("makes no cell a formula, and no value a second row", async () => {
    const tags = { Event: "=1+1", Site: " @A1", White: "a;+1", Black: "\t-1\u2028x" };
    const [, row, end] = await rowsOf(game("*", tags));
    assert.match(row, /^'=1\+1,'@A1,2024.03.09,1,"a;'\+1",'-1 x,/);
    assert.equal(end, "");
  });

  it("has its heading without a game", async () => assert.equal((await rowsOf("")).length, 2));
});
