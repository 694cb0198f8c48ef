import { Buffer, isUtf8 } from "node:buffer";
import { capitalized, quote } from "../text/wording";
import { wholeLength } from "./blocks";
import { Codec } from "./codec";
import { MOST_HELD, Survey } from "./guess";
import { HEAD_LENGTH, NotTextError } from "./head";
import { isUsableEncoding } from "./names";
import { nonAsciiLines } from "./transcoding";

/** The bytes from the first line that is not UTF-8. */
function fromFirstCodePage(bytes: Buffer): Buffer {
  const line = nonAsciiLines(bytes).find((candidate) => !isUtf8(Buffer.from(candidate, "latin1")));
  return bytes.subarray(line ? bytes.indexOf(line, 0, "latin1") : 0);
}

/** Decodes a file that can be read only once, in bounded memory. Where its bytes are cut makes no difference. */
export class StreamDecoder {
  private codec: Codec | undefined;
  private unfinishedLine: Buffer = Buffer.alloc(0);
  private guessing: { survey: Survey; length: number; held: Buffer[] } | undefined;

  constructor(private readonly encoding?: string) {
    if (encoding !== undefined && !isUsableEncoding(encoding))
      throw new TypeError(`"encoding" must be an encoding such as windows-1251, not ${quote(encoding)}.`);
  }

  /** The text that these bytes complete. They are copied, so their owner may use their memory again. */
  *decode(bytes: Uint8Array, isLast = false): Generator<string> {
    try {
      for (const text of this.textsOf(bytes, isLast)) {
        // The codec keeps the bytes of a code page's letters until their text is taken.
        this.codec?.take([text]);
        yield text;
      }
    } catch (error) {
      if (!(error instanceof NotTextError)) throw error;
      throw new Error(`The stream cannot be read. ${capitalized(error.message)}`, { cause: error });
    }
  }

  private *textsOf(bytes: Uint8Array, isLast: boolean): Generator<string> {
    const all = Buffer.concat([this.unfinishedLine, Buffer.from(bytes)]);
    const length = isLast ? all.length : this.codec || all.length >= HEAD_LENGTH ? wholeLength(all) : 0;
    this.unfinishedLine = all.subarray(length);
    if (length === 0 && !isLast) return;
    const lines = all.subarray(0, length);
    const codec = (this.codec ??= new Codec(all, this.encoding));
    if (this.guessing) this.guessing.held.push(lines);
    else {
      const text = codec.decode(lines, isLast) ?? (codec.named && codec.resume(codec.named, isLast));
      if (text !== undefined) return yield text;
      this.guessing = { survey: new Survey(), length: 0, held: [] };
    }
    const { survey, held } = this.guessing;
    const evidence = held.length > 0 ? lines : fromFirstCodePage(codec.leftover);
    survey.add(evidence.subarray(0, MOST_HELD - this.guessing.length));
    this.guessing.length += evidence.length;
    if (!isLast && !survey.hasEnough && this.guessing.length < MOST_HELD) return;
    this.guessing = undefined;
    yield codec.resume(survey.guess(), isLast && held.length === 0);
    held.reverse();
    for (let block; (block = held.pop());) yield codec.decode(block, isLast && held.length === 0) ?? "";
  }
}
