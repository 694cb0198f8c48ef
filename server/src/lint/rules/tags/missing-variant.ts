import { insertTagsAfter, nameOf, setValue } from "../../../edit/tags";
import { tagNamed } from "../../../pgn/syntax";
import { writeTag } from "../../../pgn/tags/tag-pair";
import { type Rule, safe } from "../../rule";

export const missingVariant: Rule = {
  name: "missing-variant",
  level: "warning",
  finds:
    "No Variant tag, but a FEN with file letters as castling rights or a whole Chess960 start array. The game is checked as Chess960.",
  fix: "Safe: add the tag.",
  example: '[SetUp "1"]\n[FEN "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w CAca - 0 1"]',
  fixed:
    '[SetUp "1"]\n[FEN "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w CAca - 0 1"]\n[Variant "Chess960"]',
  reads: "form",
  checkHead({ syntax, variant, isVariantGuessed }, report) {
    const fen = isVariantGuessed ? tagNamed(syntax, "FEN") : undefined;
    if (!fen || !variant) return;
    const blank = tagNamed(syntax, "Variant");
    const tag = writeTag("Variant", variant.name);
    report({
      at: nameOf(fen),
      message: `This is a ${variant.name} position, but no Variant tag says so. Other programs may refuse its castling.`,
      fixes: () => [
        safe(`Add ${tag}`, blank ? setValue(blank, variant.name) : insertTagsAfter(syntax, fen, [tag])),
      ],
    });
  },
};
