import assert from "node:assert/strict";
import { expectChoice, expectClean, expectFinding, expectSafeFix, game } from "../support/fixtures";

const STRICT = { preset: "strict" };
const tagged = (tags) => game("1. e4 *", tags);

describe("timestamps as dates", () => {
  for (const [written, Time] of [
    ["Tue Feb 09 2021 10:15:00 GMT+0100 (Central European Standard Time)", "10:15:00 GMT+0100"],
    ["Tue, 09 Feb 2021 10:15:00 GMT", "10:15:00 GMT"],
    ["Tue Feb  9 10:15:00 2021", "10:15:00"],
    ["Tue Feb 09 10:15:00 UTC 2021", "10:15:00 UTC"],
    ["Tuesday, February 9, 2021 at 10:15 PM", "10:15 PM"],
    ["2021-02-09T10:15:00.000Z", "10:15:00.000Z"],
    ["Tue Feb 09 2021 00:00:00 GMT+0000 (UTC)", null],
    ["Tue Feb 09 2021", null],
    ["Tue 02/09/2021", null],
  ])
    it(`keeps the date and time of ${written}`, () =>
      expectSafeFix(tagged({ Date: written }), tagged({ Date: "2021.02.09", Time })));

  it("asks where the weekday is wrong", () =>
    expectChoice(tagged({ Date: "Mon Feb 09 2021" }), /2021/, tagged({ Date: "2021.02.09" })));
  it("asks before it drops a time or a remark", () => {
    const Time = "11:00:00";
    expectChoice(tagged({ Date: "2021-02-09 10:15", Time }), /2021/, tagged({ Date: "2021.02.09", Time }));
    expectChoice(tagged({ Date: "2021-02-09 10:15 resumed later" }), /2021/, tagged({ Date: "2021.02.09" }));
  });
  it("takes no weekday for an unknown date", () =>
    void expectFinding(tagged({ Date: "Sunday" }), "invalid-date"));
});

describe("tag values", () => {
  it("may give a time for each move", () => expectClean(tagged({ TimeControl: "0.1/move" })));
  it("may name any mode", () => expectClean(tagged({ Mode: "mail" }), STRICT));
  it("are ? if empty, under strict", () =>
    expectSafeFix(tagged({ Event: "" }), tagged({ Event: "?" }), STRICT));
  it("double a backslash, under strict", () =>
    expectSafeFix(tagged({ Source: "C:\\games" }), tagged({ Source: "C:\\\\games" }), STRICT));
  it("may have 255 characters", () => expectClean(tagged({ Source: "x".repeat(255) }), STRICT));
  it("are shortened only when asked, and kept whole in a comment", () => {
    const Source = "word ".repeat(60).trim();
    const short = `${"word ".repeat(50).trim()}...`;
    assert.ok(short.length <= 255);
    expectChoice(
      tagged({ Source }),
      /Shorten/,
      game(`{Source: ${Source}} 1. e4 *`, { Source: short }),
      STRICT,
    );
  });
});

describe("players under strict", () => {
  for (const White of [
    "?",
    "Morphy",
    "knight_rider",
    "Tal, Mikhail N.",
    "van der Wiel",
    "Réti, Richard:Woodpusher 2000",
    "Acme Pawngrabber v.3.2",
    "Deep Blue",
    "Duke of Brunswick",
    "lichess AI level 8",
  ])
    it(`takes ${White}`, () => expectClean(tagged({ White }), STRICT));
  it("takes a program by its tags", () =>
    expectClean(tagged({ White: "Iron Duke", WhiteType: "program" }), STRICT));
  it("are not checked by default", () => expectClean(tagged({ White: "Vera Menchik", Site: "Hastings" })));
  it("adds the space and the full stops", () =>
    expectSafeFix(
      tagged({ White: "Fine,R:Tal,Mikhail N" }),
      tagged({ White: "Fine, R.:Tal, Mikhail N." }),
      STRICT,
    ));
  for (const [White, meant] of [
    ["Vera Menchik", "Menchik, Vera"],
    ["Hou Yifan", "Hou, Yifan"],
    ["John van der Wiel", "van der Wiel, John"],
    ["Gukesh D", "Gukesh, D."],
  ])
    it(`asks about ${White}`, () =>
      expectChoice(tagged({ White }), new RegExp(meant), tagged({ White: meant }), STRICT));
});

describe("sites under strict", () => {
  for (const Site of [
    "?",
    "New York City, NY USA",
    "Riga LAT",
    "https://example.org/a",
    "Chess.com",
    "FICS",
    "host-12",
  ])
    it(`takes ${Site}`, () => expectClean(tagged({ Site }), STRICT));
  for (const Site of ["Hastings", "Paris, France"])
    it(`finds ${Site}`, () =>
      void expectFinding(tagged({ Site: `«${Site}»` }), "site-format", /code/, STRICT));
  it("offers the country", () =>
    expectChoice(tagged({ Site: "Oslo (NOR)" }), /NOR/, tagged({ Site: "Oslo NOR" }), STRICT));
});
