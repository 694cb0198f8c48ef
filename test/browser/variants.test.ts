import { ROSTER } from "../editor/roster";
import { drag, openWithPreview } from "./rig/preview";

describe("playing variants on the board", () => {
  const games = [
    ["Glinski", "", "f5", "f6", "1. f6"],
    ["De Vasa", "", "b3", "c4", "1. bc4"],
    ["Starchess", "", "@K", "22", "1. K@22"],
    ["Crazyhouse", '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1"]\n', "@N", "f6", "1. N@f6+"],
    ["Chess960", '[SetUp "1"]\n[FEN "k7/8/8/8/8/8/8/5KR1 w K - 0 1"]\n', "f1", "g1", "1. O-O"],
  ];
  for (const [variant, setUp, from, to, written] of games) {
    it(`writes ${written} in ${variant}`, async () => {
      const tags = `${ROSTER}[Variant "${variant}"]\n${setUp}\n`;
      const editor = await openWithPreview(`${tags}*\n`);
      await drag(from, to);
      await editor.expectText(`${tags}${written} *\n`);
    });
  }
});
