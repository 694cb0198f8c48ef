import assert from "node:assert/strict";
import { analyze, splitterOf } from "../../server/src/document/file-type";
import { entryEnds } from "../../server/src/document/splitting";
import { openChessFile } from "../../server/src/ide";
import { applySafeFixes } from "../../server/src/lint/fixing";
import { Linter } from "../../server/src/lint/linter";
import { withLineEnds } from "../../server/src/text/edits";
import { applyEdits } from "../../server/src/text/span";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** A game with a full roster. A tag set to null is left out. */
export function game(movetext, tags = {}) {
  const Result = /(1-0|0-1|1\/2-1\/2|\*)»?$/.exec(movetext)?.[1] ?? "*";
  const roster = {
    Event: "Club night",
    Site: "?",
    Date: "2024.03.09",
    Round: "1",
    White: "A",
    Black: "B",
    Result,
  };
  const lines = Object.entries({ ...roster, ...tags }).flatMap(([name, value]) =>
    value === null ? [] : `[${name} "${value}"]\n`,
  );
  return `${lines.join("")}\n${movetext}\n\n`;
}

export const from = (FEN, movetext, tags = {}) => game(movetext, { SetUp: "1", FEN, ...tags });

/** Text of one line is movetext, and gets a roster. */
const whole = (text, settings) => (text.includes("\n") || settings?.type ? text : game(text));
const unmarked = (text) => text.replace(/[«»]/g, "");

export function split(text, type = "pgn") {
  const ends = entryEnds(splitterOf(type), text, true);
  return ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end));
}

export const comparable = (found) =>
  found.map(({ rule, at, message, fixes }) => [rule, at.start, at.end, message, fixes?.()]);

/** Every text that can be scanned goes both ways, which must agree. `type` among the settings names the kind of file. Hints are left out unless the settings say otherwise. */
function linterFor(settings = {}) {
  const linter = new Linter({ skipsHints: true, ...settings });
  const type = settings.type ?? "pgn";
  return (text) => {
    const found = linter.lint(analyze(type, text, linter.settings));
    const { analysis, findings: scanned } = linter.lintText(type, text);
    if (!analysis)
      assert.deepEqual(comparable(scanned), comparable(found), `Scanning changes the findings in ${text}`);
    return found;
  };
}

export function findings(text, settings) {
  let offset = 0;
  return split(unmarked(whole(text, settings)), settings?.type).flatMap((entry) => {
    const start = offset;
    offset += entry.length;
    return linterFor(settings)(entry).map((finding) => ({ ...finding, entry, entryStart: start }));
  });
}

export const rulesIn = (text, settings) => findings(text, settings).map((finding) => finding.rule);

export function expectClean(text, settings) {
  assert.deepEqual(
    findings(text, settings).map((finding) => finding.message),
    [],
  );
}

/** The text has one finding, on the part between « and » if it has them. */
export function expectFinding(text, rule, message, settings) {
  const found = findings(text, settings);
  assert.deepEqual(
    found.map((finding) => finding.rule),
    [rule],
    found.map((finding) => finding.message).join("\n"),
  );
  const [{ at, entryStart }] = found;
  const marked = whole(text, settings);
  if (marked.includes("«")) {
    const plain = unmarked(marked);
    const [start, end] = [entryStart + at.start, entryStart + at.end];
    assert.equal(`${plain.slice(0, start)}«${plain.slice(start, end)}»${plain.slice(end)}`, marked);
  }
  if (message) assert.match(found[0].message, message);
  return found[0];
}

export function fixAll(text, settings) {
  return split(text, settings?.type)
    .map((entry) => applySafeFixes(settings?.type ?? "pgn", entry, linterFor(settings), "\n").text)
    .join("");
}

export function expectSafeFix(before, after, settings) {
  assert.equal(fixAll(unmarked(whole(before, settings)), settings), whole(after, settings));
  expectClean(after, settings);
}

/** The first finding offers a fix with this title that gives this text, and nothing is fixed unasked. */
export function expectChoice(before, title, after, settings) {
  const text = unmarked(whole(before, settings));
  const [{ fixes, entry }] = findings(text, settings);
  const fix = fixes().find((candidate) => title.test(candidate.title));
  assert.ok(fix, `no such fix among: ${fixes().map((candidate) => candidate.title)}`);
  assert.equal(
    text.replace(entry, () => applyEdits(entry, withLineEnds(fix.edits, entry, "\n"))),
    whole(after, settings),
  );
  assert.equal(fixAll(text, settings), text);
}

/** The findings as an editor lists them, with those of the rules over several games. */
export function comparedIn(text, { type = "pgn", ...configuration } = {}) {
  const file = openChessFile(text, { language: type });
  file.configure(configuration);
  file.check(() => false);
  return file.findings(Infinity).shown;
}
