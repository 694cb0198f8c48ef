import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { canSave, chooseEncoding, isUnicodeOf } from "../../client/src/encoding/choice";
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
    ["koi8r", "Карпов, Анатолий", "Белые стоят лучше, но позиция не проста"],
    ["shiftjis", "羽生善治"],
    ["shiftjis", "カスパロフ"],
    ["shiftjis", "羽生善治", "白が優勢です。これは良い手だと思います"],
    ["gb18030", "丁立人", "白方的局面更好，这是一步好棋"],
    ["big5", "丁立人", "白方的局面更好，這是一步好棋"],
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
