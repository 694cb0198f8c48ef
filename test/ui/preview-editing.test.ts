import assert from "node:assert/strict";
import { dateOf } from "../../server/src/edit/new-game";
import { ROSTER } from "../editor/roster";
import { clickSquare, drag } from "./rig/board";
import { expectShown, expectValue, part, press, type } from "./rig/page";
import { openPreview } from "./rig/preview";

const EMPTY = `${ROSTER}\n*\n`;
const withResult = (result) => ROSTER.replace('"*"', `"${result}"`);

async function goTo(san) {
  await part(".move").getByText(san, { exact: true }).click();
  await expectShown("#caption", new RegExp(san));
}

describe("playing on the preview's board", () => {
  it("goes from an empty file to mate, with a take-back", async () => {
    const editor = await openPreview("");
    for (const move of ["e2 e4", "e7 e5", "f1 c4", "g8 f6", "", "b8 c6", "d1 h5", "g8 f6", "h5 f7"]) {
      const before = await part("#fen").innerText();
      await (move ? drag(...move.split(" ")) : part("#take-back").click());
      await part("#fen").filter({ hasNotText: before }).waitFor();
      await editor.redraw();
    }
    await expectShown("#caption", /checkmate/);
    await editor.expectText(
      `[Event "?"]\n[Site "?"]\n[Date "${dateOf(new Date())}"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n\n` +
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n",
    );
  });

  it("writes arrows and circles", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 *\n`);
    await goTo("e4");
    await drag("g1", "f3", "right");
    await part(".arrow").waitFor();
    await clickSquare("d5", "right");
    await editor.expectText(`${ROSTER}\n1. e4 {[%cal Gg1f3] [%csl Gd5]} *\n`);
  });

  for (const [variant, setUp, from, to, written] of [
    ["Glinski", "", "f5", "f6", "1. f6"],
    ["De Vasa", "", "b3", "c4", "1. bc4"],
    ["Starchess", "", "@K", "22", "1. K@22"],
    ["Crazyhouse", '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1"]\n', "@N", "f6", "1. N@f6+"],
    ["Chess960", '[SetUp "1"]\n[FEN "k7/8/8/8/8/8/8/5KR1 w K - 0 1"]\n', "f1", "g1", "1. O-O"],
  ])
    it(`writes ${written} in ${variant}`, async () => {
      const tags = `${ROSTER}[Variant "${variant}"]\n${setUp}\n`;
      const editor = await openPreview(`${tags}*\n`);
      await drag(from, to);
      await editor.expectText(`${tags}${written} *\n`);
    });

  it("replaces, promotes, annotates and deletes", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e6 2. Nf3 (2. d4 d5 3. e5) 2... Nf6 *\n`);
    await goTo("e6");
    await part("#replace").click();
    await expectShown("#caption", /1\. e4/);
    await expectShown("#prompt", /in place of e6/);
    await drag("c7", "c6");
    await expectShown("#caption", /c6/);
    await goTo("d5");
    await part("#promote").click();
    await part("#annotate").click();
    await part("#glyphs").getByRole("button", { name: "Equal" }).click();
    await expectShown(".move[aria-current]", /=/);
    await part("#comment").click();
    await type("The Caro-Kann\n");
    await expectShown("#moves", /The Caro-Kann/);
    await goTo("Nf6");
    await press("Delete");
    await editor.expectText(`${ROSTER}\n1. e4 c6 2. d4 (2. Nf3) 2... d5 $10 {The Caro-Kann} 3. e5 *\n`);
  });

  it("steps onto an illegal move, and takes the right one in its place", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 2. Nf4 Nc6 *\n`);
    await press("End");
    await expectShown("#problem", /2\. Nf4 is illegal/);
    await drag("g1", "f3");
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Nf3 Nc6 *\n`);
  });

  it("offers no edit in a game that is read-only, and says why to each attempt", async () => {
    const text = `${ROSTER}\n1. e4 *\n`;
    const editor = await openPreview(text, { whyReadOnly: "Only for reading." });
    await drag("e2", "e4");
    await expectShown("#caption", /1\. e4/);
    for (const attempt of [
      () => drag("e7", "e5"),
      () => type("d5"),
      () => press("F2"),
      () => press("Insert"),
    ]) {
      await attempt();
      await expectShown("#notice", /Only for reading/);
      await press("Escape");
      await expectShown("#notice", /^$/);
    }
    assert.equal(editor.text, text);
    assert.equal(await part("#tools, #results, .form").count(), 0);
  });
});

describe("typing at the board", () => {
  const KEYS = "f4 e5 2.fxe5 d6! {From's Gambit} (2... Nc6 3. Nf3 (3. d4) g5) exd6 Bxd6 1/2-1/2 d4 d5\n";
  const TYPED =
    `${withResult("1/2-1/2")}\n1. f4 e5 2. fxe5 d6 $1 {From's Gambit} (2... Nc6 3. Nf3 (3. d4) 3... g5) 3.\n` +
    `exd6 Bxd6 1/2-1/2\n`;

  it("gives the same text however slowly the server answers", async () => {
    const texts = [];
    for (const pace of ["each key answered", "as they come", "none answered"]) {
      const editor = await openPreview(EMPTY);
      await clickSquare("h4");
      if (pace === "none answered") await editor.whileBusy(() => type(KEYS));
      else if (pace === "as they come") await type(KEYS);
      else for (const key of KEYS) await type(key).then(() => editor.redraw());
      await expectShown("#caption", /1\.\.\. d5/);
      assert.equal(await part("#flip").getAttribute("aria-pressed"), "false");
      texts.push(editor.text);
    }
    const flat = (text) => text.replace(/\s+/g, " ");
    assert.ok(flat(texts[0]).startsWith(flat(TYPED)), texts[0]);
    assert.match(texts[0], /\]\n\n1\. d4 d5 \*\n$/);
    assert.deepEqual(texts, [texts[0], texts[0], texts[0]]);
  });

  it("keeps a refused word and all that follows it, and goes on once it is mended", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await press("End");
    await type("Nf3 Nf3 ");
    await expectShown("#notice", /illegal/);
    await type("Bb5 a6 ");
    assert.equal(await part("#move-box").inputValue(), "Nf3 Bb5 a6 ");
    for (const key of ["Home", "ArrowRight", "Delete", "Delete", "c", "6", "Enter"]) await press(key);
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n`);
  });

  it("puts a comment after the words that are still to be answered", async () => {
    const editor = await openPreview(EMPTY);
    await editor.whileBusy(async () => {
      await type("e4 e5 ");
      await press("F2");
      await type("a4 is next\n");
    });
    await editor.expectText(`${ROSTER}\n1. e4 e5 {a4 is next} *\n`);
  });

  it("keeps typed moves together when another move is clicked meanwhile", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await press("End");
    await expectShown("#caption", /e5/);
    await editor.whileBusy(async () => {
      await type("Nf3 Nc6 Bb5 ");
      await part(".move").first().click();
    });
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n`);
  });

  it("steps and takes back in turn with the words around the key", async () => {
    const editor = await openPreview(EMPTY);
    await editor.whileBusy(async () => {
      await type("e4 e5 Nf3 Nc6 Bb5 ");
      await press("ArrowLeft");
      await type("Bc4 Bd6 ");
      await press("Backspace");
      await type("Bc5 {The Italiam");
      await press("Backspace");
      await type("n\n");
    });
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4 Bc5 {The Italian}) *\n`);
  });

  it("takes a typed correction while refused words wait, and then those", async () => {
    const editor = await openPreview(EMPTY);
    await type("e4 c5 Bc4 Nc6 Bxc6 bxc6 ");
    await expectShown("#notice", /illegal/);
    await goTo("Bc4");
    await press("Insert");
    await expectShown("#prompt", /Bc4/);
    await type("Bb5 ");
    await expectShown("#notice", /waiting/);
    await expectValue("#move-box", "Bxc6 bxc6 ");
    await goTo("Nc6");
    await part("#move-box").press("Enter");
    await editor.expectText(`${ROSTER}\n1. e4 c5 2. Bb5 Nc6 3. Bxc6 bxc6 *\n`);
  });

  it("does not erase on into the game", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await press("End");
    await type("Nf");
    await editor.whileBusy(() =>
      part("#move-box").evaluate((box) => {
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", bubbles: true }));
        box.value = "";
        box.dispatchEvent(new InputEvent("input"));
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", bubbles: true }));
      }),
    );
    await type("d4 ");
    await editor.expectText(`${ROSTER}\n1. e4 e5 2. d4 *\n`);
  });

  it("enters what is in the box before a save", async () => {
    const editor = await openPreview(EMPTY);
    await type("e4 {Best by test");
    await press("ControlOrMeta+S");
    await editor.expectAsked([["save", `${ROSTER}\n1. e4 {Best by test} *\n`]]);
  });
});

describe("the preview's forms", () => {
  it("start one next game for a double click, and ask who plays it", async () => {
    const editor = await openPreview(`${withResult("0-1")}\n1. d4 d5 0-1\n`);
    await press("End");
    await part("#new-game").dblclick({ delay: 60 });
    await part("#tag-Round:focus").waitFor();
    for (const value of ["2", "Lindqvist, Åsa", "Li"]) {
      await type(value);
      await press("Tab");
    }
    await type("c4 ");
    const next = ROSTER.replace('"1"', '"2"')
      .replace('"White"', '"Lindqvist, Åsa"')
      .replace('"Black"', '"Li"');
    await editor.expectText(`${withResult("0-1")}\n1. d4 d5 0-1\n\n${next}\n1. c4 *\n`);
  });

  it("come back with all that was typed if a date can be read in two ways", async () => {
    const editor = await openPreview(EMPTY);
    await part("#tags").click();
    await part("#tag-Date").fill("4/3/2026");
    await part("#tag-White").fill("Berg, Ann");
    await press("Enter");
    await expectShown("#notice", /2026\.03\.04/);
    await part('#tag-Date[aria-invalid="true"]:focus').waitFor();
    assert.equal(editor.text, EMPTY);
    await part("#tag-Date").fill("14/3/2026");
    await press("Enter");
    await editor.expectText(
      EMPTY.replace(/Date ".*"/, 'Date "2026.03.14"').replace('"White"', '"Berg, Ann"'),
    );
  });

  it("leave the keys with the moves that are typed before a refusal comes", async () => {
    const editor = await openPreview(EMPTY);
    await part("#tags").click();
    await part("#tag-Date").fill("4/3/2026");
    await editor.whileBusy(() => type("\ne4 e"));
    await expectShown("#notice", /2026\.03\.04/);
    await type("5 ");
    await editor.expectText(`${ROSTER}\n1. e4 e5 *\n`);
    await expectShown("#notice", /2026\.03\.04/);
    await expectValue("#tag-Date", "4/3/2026");
  });

  it("edit the comment that leads a variation", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 ({Also good is} 1. d4) *\n`);
    await goTo("d4");
    await press("F2");
    await part("#comment-leading").fill("Safer is");
    await press("Tab");
    await type("with a grip\n");
    await editor.expectText(`${ROSTER}\n1. e4 ({Safer is} 1. d4 {with a grip}) *\n`);
  });

  it("add words that come before the answer to the old ones, at the move that the keys led to", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 {Old} e5 *\n`);
    await editor.whileBusy(async () => {
      await press("ArrowRight");
      await press("F2");
      await type("and new\n");
      await press("ArrowRight");
    });
    await expectShown("#moves", /Old and new/);
    assert.match(editor.text, /1\. e4 \{Old and new\} (1\.\.\. )?e5 \*/);
  });

  it("write each comment at its own move, though steps and moves follow before any answer", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await editor.whileBusy(async () => {
      for (const words of ["One", "Two"]) {
        await press("ArrowRight");
        await press("F2");
        await type(`${words}\n`);
      }
      await type("Nf3 ");
    });
    await editor.expectText(`${ROSTER}\n1. e4 {One} 1... e5 {Two} 2. Nf3 *\n`);
  });

  it("write mended tags to their own game, though the board has gone on to another", async () => {
    const [first, second] = [`${ROSTER}\n1. e4 *\n`, `\n${ROSTER}\n1. d4 *\n`];
    const editor = await openPreview(first + second);
    await part("#tags").click();
    await part("#tag-Date").fill("4/3/2026");
    await part("#next-game").click();
    await expectShown("#game-number", /^2/);
    await expectShown("#notice", /2026\.03\.04/);
    await part("#tag-Date").fill("2026.03.04");
    await press("Enter");
    await editor.expectText(first.replace(/Date ".*"/, 'Date "2026.03.04"') + second);
  });

  it("come back after the form that was opened meanwhile, and not in its place", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 *\n`);
    await goTo("e4");
    await part("#tags").click();
    await part("#tag-Date").fill("4/3/2026");
    await editor.whileBusy(async () => {
      await press("Enter");
      await press("F2");
      await type("Best by");
    });
    await expectShown("#notice", /2026\.03\.04/);
    await type(" test\n");
    await editor.expectText(`${ROSTER}\n1. e4 {Best by test} *\n`);
    await expectValue("#tag-Date", "4/3/2026");
    await expectShown("#notice", /2026\.03\.04/);
  });

  it("write a comment when the user clicks elsewhere, and drop it only on Escape", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 e5 *\n`);
    await goTo("e5");
    for (const [words, leave] of [
      ["Kept", () => goTo("e4")],
      ["Dropped", () => press("Escape")],
    ]) {
      await press("F2");
      await type(words);
      await leave();
      await part("#comment-form").waitFor({ state: "detached" });
    }
    await editor.redraw();
    assert.equal(editor.text, `${ROSTER}\n1. e4 e5 {Kept} *\n`);
  });

  it("keep a comment whose text has changed under it, until Enter gives it to the move on show", async () => {
    const editor = await openPreview(`${ROSTER}\n1. e4 {Old} *\n`);
    await goTo("e4");
    await press("F2");
    await expectValue("#comment-text", "Old");
    await type(" words");
    await editor.replace("{Old}", "{Old} e5");
    await press("Enter");
    await expectShown("#notice", /has changed.*Enter writes it at the move on show/);
    await part("#comment-text:focus").waitFor();
    await press("Enter");
    await expectShown("#moves", /Old words/);
  });
});
