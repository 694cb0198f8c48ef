import { setValue, valueOf } from "../../../edit/tags";
import { doubtOf } from "../../../game/doubt";
import { tagNamed } from "../../../pgn/syntax";
import { countOf } from "../../../text/wording";
import { type Rule, safe } from "../../rule";

export const plyCountMismatch: Rule = {
  name: "ply-count-mismatch",
  level: "hint",
  finds: "A PlyCount that differs from the number of half-moves in the main line.",
  fix: "Safe: write the real count.",
  example: '[PlyCount "3"]\n\n1. e4 e5 *',
  fixed: '[PlyCount "2"]\n\n1. e4 e5 *',
  checkHead(game, report) {
    const tag = tagNamed(game.syntax, "PlyCount");
    const { syntax, plyCount: count } = game;
    if (!tag || count === undefined || !/^\d+$/.test(tag.value) || Number(tag.value) === count) return;
    // In a broken game, the tag may be all that tells of a lost move.
    if (!syntax.result || doubtOf(game).moves) return;
    report({
      at: valueOf(tag),
      message: `The main line has ${countOf(count, "half-move")}.`,
      fixes: () => [safe(`Set PlyCount to ${count}`, setValue(tag, String(count)))],
    });
  },
};
