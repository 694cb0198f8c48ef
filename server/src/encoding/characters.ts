import { Buffer, isUtf8 } from "node:buffer";
import { codePages } from "./names";

/** A character above ASCII, and its bytes as a Latin-1 string. */
export interface Character {
  text: string;
  bytes: string;
}

const LONGEST = 4;

export function utf8At(bytes: Buffer, at: number): Character | undefined {
  if (bytes[at + 1] >> 6 !== 2) return undefined;
  const own = bytes.subarray(at, at + Math.clz32(~(bytes[at] << 24)));
  return isUtf8(own) ? { text: own.toString("utf8"), bytes: own.toString("latin1") } : undefined;
}

/** Decodes one character at a time, so that each is known with its own bytes. */
export class CodePage {
  private readonly known = new Map<string, Character | undefined>();
  private hides: boolean | undefined;

  constructor(readonly name: string) {}

  /** Whether the byte of a brace can be the second of a letter. */
  get hidesBraces(): boolean {
    const pairs = (): number[] => Array.from({ length: 128 }, (_, index) => [0x80 + index, 0x7d]).flat();
    return (this.hides ??= codePages().decode(Buffer.from(pairs()), this.name).split("}").length <= 128);
  }

  /** Undefined where the bytes mean nothing in this encoding. */
  characterAt(source: string, at: number): Character | undefined {
    for (let end = at + 1; end <= at + LONGEST && end <= source.length; end++) {
      const bytes = source.slice(at, end);
      if (!this.known.has(bytes)) {
        const text = codePages().decode(Buffer.from(bytes, "latin1"), this.name, { stripBOM: false });
        const character = /^[\x80-\ufffc]+$/.test(text) ? { text, bytes } : undefined;
        // Damaged text has too many longer sequences to remember.
        if (character || bytes.length <= 2) this.known.set(bytes, character);
      }
      const character = this.known.get(bytes);
      if (character) return character;
    }
    return undefined;
  }

  /** The bytes of a character, as a Latin-1 string. Undefined if this encoding lacks it. */
  bytesOf(character: string): string | undefined {
    const bytes = codePages().encode(character, this.name).toString("latin1");
    return this.characterAt(bytes, 0)?.text === character ? bytes : undefined;
  }
}
