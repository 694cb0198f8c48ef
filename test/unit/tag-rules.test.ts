import assert from "node:assert/strict";
import {
  expectChoice,
  expectClean,
  expectFinding,
  expectSafeFix,
  fixAll,
  from,
  game,
  rulesIn,
} from "../support/fixtures";

const withTags = (tags) => game("1. e4 *", tags);
const withEvent = (line) => withTags({}).replace('[Event "Club night"]', line);
const PAWN_ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

describe("missing-roster-tag", () => {
  it("names them all in one finding", () =>
    void expectFinding(withTags({ Date: null, Round: null }), "missing-roster-tag", /Date or Round/));
  it("inserts them in order", () =>
    expectSafeFix(withTags({ Event: null, Round: null }), withTags({ Event: "?", Round: "?" })));
  it("takes the date from UTCDate", () =>
    expectSafeFix(
      withTags({ Date: null, UTCDate: "2020.02.02" }),
      withTags({ Date: "2020.02.02", UTCDate: "2020.02.02" }),
    ));
  it("puts a new roster above an opening comment, with the marker as Result", () => {
    const unknown = { Event: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?" };
    expectSafeFix("; mine\n{Quick} 1. e4 0-1\n\n", `; mine\n${game("{Quick} 1. e4 0-1", unknown)}`);
  });
  it("writes no * where unread text ends the game", () =>
    assert.doesNotMatch(fixAll("1. e4 e5 White resigns\n"), /\*/));
  it("leaves a file of comments alone", () => expectClean("; nothing yet\n"));
});

describe("dates", () => {
  for (const Date of ["2024.02.29", "2000.02.29", "1997.??.04", "????.02.29", "19??.??.??"])
    it(`takes ${Date}`, () => expectClean(withTags({ Date })));
  for (const [Date, why] of [
    ["2023.02.30", /February 2023 has 28 days/],
    ["1900.02.29", /28 days/],
    ["2012.20.10", /no month 20/],
    ["2012.??.32", /31/],
    ["31/04/2020", /April has 30/],
    ["soon", /YYYY/],
  ]) {
    it(`refuses ${Date}`, () => void expectFinding(withTags({ Date: `«${Date}»` }), "invalid-date", why));
  }
  const spellings = {
    "2023-05-17": "2023.05.17",
    "17.05.2023": "2023.05.17",
    "5/17/2023": "2023.05.17",
    "May 7th, 2023": "2023.05.07",
    "7 Sept 2023": "2023.09.07",
    "2023.5.7": "2023.05.07",
    20230517: "2023.05.17",
    "04/04/2023": "2023.04.04",
    1958: "1958.??.??",
    "May 1958": "1958.05.??",
    "?": "????.??.??",
    "?.??.??": "????.??.??",
    "": "????.??.??",
  };
  for (const [before, after] of Object.entries(spellings))
    it(`respells "${before}"`, () =>
      expectSafeFix(withTags({ EventDate: before }), withTags({ EventDate: after })));
  it("asks whether day or month comes first", () =>
    expectChoice(withTags({ Date: "03/04/2023" }), /3 April/, withTags({ Date: "2023.04.03" })));
  it("asks for the century", () =>
    expectChoice(withTags({ Date: "17 May 98" }), /17 May 1998/, withTags({ Date: "1998.05.17" })));
  it("offers to swap day and month", () =>
    expectChoice(withTags({ Date: "2012.20.10" }), /2012\.10\.20/, withTags({ Date: "2012.10.20" })));
});

describe("set-up positions", () => {
  it("adds SetUp", () => expectSafeFix(withTags({ FEN: PAWN_ENDING }), from(PAWN_ENDING, "1. e4 *")));
  it("corrects SetUp", () =>
    expectSafeFix(from(PAWN_ENDING, "1. e4 *", { SetUp: "0" }), from(PAWN_ENDING, "1. e4 *")));
  it("blames the missing FEN, not the moves", () =>
    void expectFinding(game("30. Rd8+ *", { SetUp: "1" }), "missing-fen"));
  it("removes a needless SetUp", () => expectChoice(withTags({ SetUp: "1" }), /Remove/, withTags({})));
  it("takes the move number from the moves", () => {
    expectSafeFix(
      from("4k3/4p3/8/8/8/8/8/4K3 b - -", "40... e5 *"),
      from("4k3/4p3/8/8/8/8/8/4K3 b - - 0 40", "40... e5 *"),
    );
  });
  it("still uses a position without counters", () =>
    assert.deepEqual(rulesIn(from(PAWN_ENDING.slice(0, -4), "1. e5 *")), [
      "fen-field-count",
      "illegal-move",
    ]));
  for (const fen of [
    "",
    "nonsense",
    "not a position at all",
    "4k3/8 w - - 0 1",
    "4k3/8/8/8/8/8/8/4X3 w - - 0 1",
    "4k3/8/8/8/8/8/8/4K3 ? - - 0 1",
    "4k3/ 8/8/8/8/8/8/4K3 w - - 0 1",
  ]) {
    it(`gives "${fen}" one finding`, () =>
      assert.match(rulesIn(from(fen, "12. Qh5 Kd7 *")).join(), /^fen-[a-z-]+$/));
  }
});

describe("malformed-tag", () => {
  const clear = [
    '[Event "Club night]',
    '[Event "Club night"',
    "[Event Club night]",
    'Event "Club night"]',
    "[Event “Club night”]",
    "[Event 'Club night']",
    '[Event "Club\tnight"]',
    '[Event "Club\nnight"]',
    '[Event: "Club night"]',
    '[Event "Club night"]]',
    '[Event "Club night"] ]]',
    '[[Event "Club night"]',
    '[[Event "Club night"]]',
  ];
  for (const line of clear)
    it(`mends ${JSON.stringify(line)}`, () => expectSafeFix(withEvent(line), withTags({})));
  it("finds a spare bracket on any tag, and reads the moves straight after it", () => {
    const text = withTags({});
    for (const { index } of text.matchAll(/\]/g)) {
      const broken = `${text.slice(0, index)}]${text.slice(index)}`;
      expectFinding(broken, "malformed-tag", /a bracket too many/);
      expectSafeFix(broken + broken, text + text);
    }
    expectSafeFix(text.replace("]\n\n", "]]"), text.replace("]\n\n", "]"));
  });
  it("does not drop a bracket that may belong to the value", () =>
    expectChoice(withEvent('[Event "Open [A"]]'), /Write/, withEvent('[Event "Open [A"]')));
  it("points at inner quotes", () =>
    void expectFinding(withEvent('[Event "The «"Big"» Open"]'), "malformed-tag"));
  it("escapes them", () =>
    expectSafeFix(withEvent('[Event "Lopez "Royale""]'), withEvent('[Event "Lopez \\"Royale\\""]')));
  it("doubles a last backslash", () =>
    expectSafeFix(withEvent('[Event "C:\\"]'), withEvent('[Event "C:\\\\"]')));
  it("does not guess where a value ends", () =>
    expectChoice(withEvent('[Event "Club night'), /Write/, withTags({})));
});

describe("unknown-variant", () => {
  it("leaves the moves unchecked", () =>
    void expectFinding(game("1. e5 ~x *", { Variant: "«Kriegspiel»" }), "unknown-variant", /not checked/));
});
