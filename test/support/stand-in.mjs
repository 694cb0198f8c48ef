// A UCI engine that plays its first legal move. In the positions whose command holds the option At, it does its Fault.
import { createInterface } from "node:readline";
import { Chess, makeUci, parseUci } from "chessops";
import { parseFen } from "chessops/fen";

const options = { At: "", Fault: "none" };
const FAULTS = {
  crash: () => process.exit(3),
  // It no longer even sees its input close.
  hang() {
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  nonsense: () => console.log(`${"\u001b[31m?".repeat(50_000)}\ninfo score cp what\nbestmove \u001b[2Ja9z9`),
  silent: (move) => console.log(`bestmove ${move}`),
};
let command = "";

function firstMove() {
  const [fen, moves] = command.slice("position fen ".length).split(" moves ");
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  for (const move of moves?.split(" ") ?? []) position.play(parseUci(move));
  const [from, squares] = [...position.allDests()].find(([, dests]) => dests.nonEmpty());
  return makeUci({ from, to: squares.first() });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const [, name, value] = /^setoption name (\w+) value (.*)/.exec(line) ?? [];
  if (name) options[name] = value;
  else if (line === "uci")
    console.log("id name Stand-in\r\noption name At type string\r\noption name Fault type string\r\nuciok");
  else if (line === "isready") console.log("readyok");
  else if (line.startsWith("position")) command = line;
  else if (line.startsWith("go")) {
    const fault = command.includes(options.At) && FAULTS[options.Fault];
    if (fault) fault(firstMove());
    else console.log(`info depth 1 score cp 10 pv ${firstMove()}\nbestmove ${firstMove()}`);
  }
});
