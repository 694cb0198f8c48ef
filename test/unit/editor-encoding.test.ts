import assert from "node:assert/strict";
import { decode, encode } from "iconv-lite";
import { canSave, chooseEncoding, isUnicodeOf } from "../../client/src/encoding/choice";
import { lostLetters, withLetters } from "../../client/src/encoding/letters";
import { game } from "../support/fixtures";

const gameOf = (White, comment = "good") => game(`1. e4 {${comment}} *`, { White });

describe("the editor's choice of encoding", () => {
  for (const [encoding, name, comment] of [
    ["windows1252", "Müller"],
    ["windows1252", "Hämäläinen", "½-½ ± “très” bien à côté"],
    ["windows1252", "X", "½"],
    ["windows1251", "Карпов"],
    ["windows1251", "Таль, Михаил"],
    ["windows1251", "Карпов, Анатолий", "Белые стоят лучше"],
    ["windows1250", "Dvořák, Jiří"],
    ["cp866", "Карпов, Анатолий"],
    ["koi8u", "Карпов, Анатолий", "Белые стоят лучше, но позиция не проста"],
    ["shiftjis", "羽生善治"],
    ["shiftjis", "カスパロフ"],
    ["shiftjis", "羽生善治", "白が優勢です。これは良い手だと思います"],
    ["gbk", "丁立人", "白方的局面更好，这是一步好棋"],
    ["cp950", "丁立人", "白方的局面更好，這是一步好棋"],
    ["euckr", "이상훈", "백이 더 좋은 위치에 있습니다"],
    ["utf8", "Álvarez \ufffd"],
  ]) {
    it(`is ${encoding} for ${name}, however far into the file`, () => {
      assert.equal(
        chooseEncoding(encode(gameOf("X").repeat(3000) + gameOf(name, comment), encoding)),
        encoding,
      );
    });
  }

  it("keeps the bytes of joined files", () => {
    const joined = (name) => Buffer.concat([Buffer.from(gameOf(name)), encode(gameOf("Müller"), "latin1")]);
    assert.equal(chooseEncoding(joined("Hübner")), "windows1252");
    // The second byte of Á is not in Windows-1252.
    assert.equal(chooseEncoding(joined("Álvarez")), "iso88591");
    assert.equal(chooseEncoding(joined("Карпов")), "windows1252");
  });

  it("never hides the end of a comment", () => {
    const japanese = encode(gameOf("羽生善治", "このマッチは白が優勢です"), "shiftjis");
    assert.equal(chooseEncoding(japanese), "shiftjis");
    assert.notEqual(
      chooseEncoding(Buffer.concat([japanese, encode(gameOf("X", "café"), "latin1")])),
      "shiftjis",
    );
  });

  it("takes the configured one, unless the file is UTF-8 or would change", () => {
    assert.equal(chooseEncoding(encode(gameOf("Карпов"), "cp866"), "CP-866"), "cp866");
    assert.equal(chooseEncoding(Buffer.from(gameOf("Карпов")), "cp866"), "utf8");
    for (const unfit of ["ascii", "auto", "constructor", "base64", "", "Shift_JIS"])
      assert.equal(chooseEncoding(encode(gameOf("Weiß José"), "latin1"), unfit), "windows1252", unfit);
  });

  it("tells a U+FFFD in the file from one that decoding made", () => {
    const text = "a\ufffd\nb\n";
    for (const encoding of ["utf8", "utf16le", "utf16be"])
      assert.ok(isUnicodeOf(encode("\ufeffa\ufffd\r\nb\n", encoding), text), encoding);
    assert.ok(!isUnicodeOf(encode("aé\nb\n", "latin1"), text));
  });

  it("knows which letters an encoding lacks", () => {
    assert.deepEqual([canSave("é€", "windows1252"), canSave("Ł", "windows1252")], [true, false]);
  });
});

describe("the letters of a misread text that was edited", () => {
  const mended = (bytes: Buffer, encoding: string, edit: (text: string) => string): string | undefined => {
    const edited = edit(new TextDecoder().decode(bytes));
    const letters = lostLetters(edited, { bytes, readAs: "utf8", encoding });
    return letters && withLetters(edited, letters);
  };
  const games = (...names: string[]): string => names.map((name, round) => gameOf(name, `${round}`)).join("");
  const edits: Record<string, (text: string) => string> = {
    "a space": (text) => ` ${text}`,
    "new letters": (text) => text.replaceAll("e4", "e4 {Ł é}"),
    "a deleted game": (text) => text.slice(text.indexOf("[Event ", 1)),
    "a copied game": (text) => text.slice(text.lastIndexOf("[Event ")) + text,
    "other line ends": (text) => text.replaceAll("\n", "\r\n"),
  };
  const files: [string, Buffer][] = [
    ["windows1252", encode(games("Müller", "Möller", "Mäller é» à\u00a0"), "windows1252")],
    ["windows1252", Buffer.concat([Buffer.from(games("Hübner")), encode(games("Weiß"), "latin1")])],
    ["windows1251", encode(games("Карпов", "Спаський", "Таль, Пётр"), "windows1251")],
    ["shiftjis", encode(games("羽生善治", "良い手です。表", "カスパロフ"), "shiftjis")],
  ];
  for (const [name, edit] of Object.entries(edits)) {
    it(`come back around ${name}`, () => {
      for (const [encoding, bytes] of files)
        assert.equal(mended(bytes, encoding, edit), edit(decode(bytes, encoding)));
    });
  }

  it("come back in a word that was split", () => {
    const split = (text: string): string => text.replace(/(White "...)/, "$1 ");
    assert.equal(mended(encode(gameOf("Карпов"), "windows1251"), "windows1251", split), gameOf("Кар пов"));
  });

  it("are those of the file, whatever its bytes", () => {
    const high = Array.from({ length: 128 }, (_, index) => 128 + index);
    const bytes = Buffer.from([
      0xef,
      0xbb,
      0xbf,
      ...high.flatMap((a) => high.flatMap((b) => [a, b, 0x90, 32])),
    ]);
    assert.ok(mended(bytes, "iso88591", (text) => text) === bytes.toString("latin1"));
  });
});
