import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { arbiter, COMMAND, findingsOf, folderWith, itOnPosix } from "../support/command";
import { game } from "../support/fixtures";

const utf16be = (text) => Buffer.from(text, "utf16le").swap16();
const latin1 = (text) => Buffer.from(text, "latin1");

describe("--fix on files as people save them", () => {
  const savings = {
    "UTF-8 with a byte order mark and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "UTF-16 BE": (text) => utf16be(`\ufeff${text}`),
    "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
    "Windows-1252 with a Ctrl-Z": (text) => latin1(`${text.replace("note", "\x93\x81\x94")}\x1a`),
    "lone CRs": (text) => Buffer.from(text.replaceAll("\n", "\r")),
    "files of two encodings joined": (text) =>
      Buffer.concat([latin1(text), Buffer.from(`\ufeff${text}`), latin1(text)]),
    "many blocks of two encodings": (text) =>
      Buffer.concat(
        Array(2500)
          .fill([latin1(text), Buffer.from(text)])
          .flat(),
      ),
  };
  for (const [name, save] of Object.entries(savings)) {
    it(`changes only the fault in ${name}`, () => {
      const text = (Round) => game("1. e4 {note für ü} *", { White: "Müller", Round });
      const cwd = folderWith({ "a.pgn": save(text(null)) });
      assert.deepEqual(findingsOf(["--fix"], { cwd }), []);
      assert.ok(readFileSync(join(cwd, "a.pgn")).equals(save(text("?"))));
    });
  }

  itOnPosix("keeps the mode and a link, and leaves nothing behind", () => {
    const cwd = folderWith({ "a.txt": game("1. e2e4 *") });
    chmodSync(join(cwd, "a.txt"), 0o640);
    symlinkSync("a.txt", join(cwd, "link.pgn"));
    arbiter(["check", "--fix", "link.pgn"], { cwd });
    assert.equal(readFileSync(join(cwd, "a.txt"), "utf8"), game("1. e4 *"));
    assert.deepEqual(
      [
        statSync(join(cwd, "a.txt")).mode & 0o777,
        lstatSync(join(cwd, "link.pgn")).isSymbolicLink(),
        readdirSync(cwd).length,
      ],
      [0o640, true, 2],
    );
  });

  itOnPosix("leaves the old file whole when it is interrupted", async () => {
    const text = game("1. e2e4 e4 *").repeat(30_000);
    const cwd = folderWith({ "a.pgn": text });
    const child = spawn(process.execPath, [COMMAND, "check", "--fix"], { cwd });
    // Output that nobody reads holds the command in mid-file.
    let length = 0;
    await new Promise((resolve) =>
      child.stdout.on("data", (data) => (length += data.length) > 1e6 && resolve(child.stdout.pause())),
    );
    assert.equal(readdirSync(cwd).length, 2);
    child.kill("SIGINT");
    await once(child, "exit");
    assert.deepEqual(
      [readFileSync(join(cwd, "a.pgn"), "utf8") === text, readdirSync(cwd)],
      [true, ["a.pgn"]],
    );
  });

  it("fixes standard input to standard output", () => {
    assert.equal(arbiter(["check", "--fix", "-"], { input: game("1. e2e4 *") }).stdout, game("1. e4 *"));
  });
});

describe("files that are not chess", () => {
  it("get one clear message each", () => {
    const cwd = folderWith({
      "a.pgn": gzipSync(game("*")),
      "b.pgn": Buffer.from(Array.from({ length: 600 }, (_, index) => (index * 37) % 256)),
    });
    const { status, stderr } = arbiter(["check"], { cwd });
    assert.equal(status, 2);
    assert.match(
      stderr,
      /^pgn-arbiter: a.pgn: this is a gzip archive.*\npgn-arbiter: b.pgn: this is a binary file.*\n$/,
    );
  });

  it("include UTF-16 appended to UTF-8", () => {
    const input = Buffer.concat([Buffer.from(game("*")), Buffer.from(game("*"), "utf16le")]);
    assert.match(arbiter(["check", "-"], { input }).stderr, /part of this file is in UTF-16/);
  });

  const next = game("1. e5 *");
  for (const [name, text] of Object.entries({
    "200,000 open parentheses": game(`1. e4 ${"(".repeat(200_000)}`),
    "a 20 MB word": game(`1. e4 ${"x".repeat(20e6)} *`),
  })) {
    it(`${name} cost only their game`, () =>
      assert.deepEqual(
        findingsOf(["-"], { input: text + next }).map(({ rule }) => rule),
        ["limit-exceeded", "illegal-move"],
      ));
  }
  it("30,000 open comments get one finding each", () =>
    assert.equal(findingsOf(["-"], { input: game("1. e4 {oops").repeat(30_000) }).length, 30_000));
});
