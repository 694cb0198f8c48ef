// The options that an engine is given, and what it says when it cannot work with them.
import assert from "node:assert/strict";
import { startPosition } from "../../server/src/chess/fen/fen";
import { standard } from "../../server/src/chess/variants/standard";
import { Analyst } from "../../server/src/engine/analyst";
import { targetOf } from "../../server/src/engine/target";
import { scripted } from "../support/engine";

const analystOf = (program, options = []) => new Analyst({ programs: [program], options, patience: 100 });
const search = (analyst) => analyst.search(targetOf(startPosition(standard)), { kind: "nodes", value: 1000 });

describe("an engine's options", () => {
  const LISTED = [
    "UCI_AnalyseMode type check default false",
    "Analysis Contempt type combo default Both var Both var Off var White var Black",
    "Style type combo default Solid var Solid var Very Risky",
    "Book type string default <empty>",
  ];

  /** The last value that the engine got for each. */
  async function valuesAfter(options, listed = LISTED) {
    const program = scripted(() => undefined, listed);
    await analystOf(program, options).start();
    const settings = program.heard.map((line) => /^setoption name (.*) value (.*)/.exec(line)?.slice(1));
    return Object.fromEntries(settings.filter(Boolean));
  }

  it("are those for analysis, where it lists them", async () => {
    assert.deepEqual(await valuesAfter([]), { UCI_AnalyseMode: "true", "Analysis Contempt": "Off" });
    assert.deepEqual(await valuesAfter([], LISTED.slice(2)), {});
    assert.deepEqual(await valuesAfter([], ["Analysis Contempt type spin default 0 min 0 max 9"]), {});
  });

  it("have no contempt where that is a switch", async () => {
    const listed = ["Analysis Contempt type check default true"];
    assert.deepEqual(await valuesAfter([], listed), { "Analysis Contempt": "false" });
  });

  it("are the user's own first", async () => {
    assert.deepEqual(await valuesAfter([["uci_analysemode", "false"]]), {
      UCI_AnalyseMode: "false",
      "Analysis Contempt": "Off",
    });
    assert.deepEqual(await valuesAfter([["Analysis Contempt", "White"]]), {
      UCI_AnalyseMode: "true",
      "Analysis Contempt": "White",
    });
  });

  it("take a choice in any case, and send it as the engine spells it, but leave free text alone", async () => {
    const options = { UCI_AnalyseMode: "FALSE", Style: "very risky", Book: "/Books/TRUE" };
    assert.deepEqual(await valuesAfter(Object.entries(options)), {
      UCI_AnalyseMode: "false",
      "Analysis Contempt": "Off",
      Style: "Very Risky",
      Book: "/Books/TRUE",
    });
    await assert.rejects(valuesAfter([["Style", "risky"]]), /must be Solid or Very Risky, not "risky"/);
  });
});

describe("an engine's own reason for a failure", () => {
  const ANSWER = ["info depth 1 score cp 1 pv e2e4", "bestmove e2e4"];
  const answering = (command, answer) =>
    analystOf(scripted((line, tools) => (line.startsWith(command) ? answer(tools) : undefined)));
  const crashAfter =
    (...lines) =>
    ({ say, exit }) => (say(...lines), exit("crashed (exit status 1)"), []);

  it("is shown when it ends, as Stockfish does", () =>
    assert.rejects(
      search(answering("go", crashAfter("info string ERROR: No net.", "info string ERROR: Goodbye."))),
      { message: 'Script crashed (exit status 1). It said: "No net. Goodbye."' },
    ));

  it("is shown when it lives on and does not search, as Lc0 does", () =>
    assert.rejects(search(answering("go", () => ["error Cannot read weights from /a.pb"])), {
      message: 'Script could not search. It said: "Cannot read weights from /a.pb"',
    }));

  it("is shown when it never gets ready", () =>
    assert.rejects(answering("uci", () => ["error No backend found"]).start(), {
      message: 'script does not answer as a UCI engine. It said: "No backend found"',
    }));

  it("is plain text, and not endless", async () => {
    const lines = Array.from({ length: 5000 }, (_, at) => `info string ERROR: \u001b[2J${at}`);
    const { message } = await search(answering("go", crashAfter(...lines))).catch((error) => error);
    assert.match(message, /It said: "\P{Cc}{500,700}…"$/u);
  });

  it("is no failure by itself, and is not blamed for a later one", async () => {
    let goes = 0;
    const analyst = answering("go", (tools) =>
      goes++ === 0 ? ["error opening book", "info string ERROR: no tables", ...ANSWER] : crashAfter()(tools),
    );
    assert.equal((await search(analyst)).lines.length, 1);
    await assert.rejects(search(analyst), { message: "Script crashed (exit status 1)." });
  });
});
