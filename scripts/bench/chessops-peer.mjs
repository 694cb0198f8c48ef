// Replays every game of a file with chessops. Plain JavaScript, so that its time holds no compiling.
import { createReadStream } from "node:fs";
import { PgnParser, startingPosition, walk } from "chessops/pgn";
import { parseSan } from "chessops/san";

const parser = new PgnParser((game) => {
  walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
    const move = parseSan(position, san);
    if (move) position.play(move);
    return move !== undefined;
  });
});
for await (const block of createReadStream(process.argv[2], "utf8")) parser.parse(block, { stream: true });
parser.parse("");
