import { repairGames } from "../../operations/repair";
import { countOf } from "../../text/wording";
import { fileCommand } from "../command";
import { UserError } from "../failure";

export const repair = fileCommand({
  name: "repair",
  description: "write the likeliest legal game for each one with slips among its moves",
  activity: "repairing",
  operation: repairGames,
  pace: () => "slow",
  async run(driver) {
    let [games, repaired, doubts] = [0, 0, 0];
    await driver.forEachFile((file) => {
      if (file.input.type !== "pgn")
        throw new UserError("it holds positions, and only games can be repaired.");
      return file.apply({}, (done) => {
        games += done.count;
        repaired += done.result.repaired;
        doubts += done.result.doubts;
        driver.output.copyAll(done);
      });
    });
    const marked = doubts > 0 ? ` ${countOf(doubts, "move is", "moves are")} marked [%doubt].` : "";
    await driver.tell(`Repaired ${repaired} of ${countOf(games, "game")}.${marked}`);
  },
});
