import assert from "node:assert/strict";
import { SeatIndex } from "../../server/src/collection/seat-index";
import { Summary } from "../../server/src/collection/summary";
import { SEED } from "../support/arbitraries";
import { seeded } from "../support/games";

const page = {};
const placeOf = (seat) => seat && [seat.game.at, seat.side];

describe("the index of earlier seats", () => {
  it("agrees with a Map while it grows", () => {
    const random = seeded(SEED);
    const [seen, model, added] = [new SeatIndex(), new Map(), []];
    // Small keys of either sign crowd the table's two ends, and 0 is a key like any other.
    const anyKey = () => (random(2) ? random(200) - 100 : Math.imul(random(3000), 0x9e3779b1));
    for (let at = 0; at < 5000; at++) {
      const [key, sought, side] = [anyKey(), anyKey(), random(2)];
      assert.equal(seen.has(sought), model.has(sought));
      assert.deepEqual(
        placeOf(seen.find(sought, (seat) => seat.side === side)),
        model.get(sought)?.findLast((place) => place[1] === side),
      );
      seen.add(key, new Summary(page, at), side);
      model.set(key, [...(model.get(key) ?? []), [at, side]]);
      added.push(at);
    }
    assert.deepEqual(
      seen.games.map(({ at }) => at),
      added,
    );
  });

  it("tries only the latest of many seats with one key", () => {
    const seen = new SeatIndex();
    for (let at = 0; at < 1000; at++) seen.add(7, new Summary(page, at), 0);
    const find = (at) => placeOf(seen.find(7, ({ game }) => game.at === at));
    assert.deepEqual([find(999), find(950), find(0)], [[999, 0], [950, 0], undefined]);
  });
});
