import { isUtf8 } from "node:buffer";
import { codePages } from "./names";

/** Three bytes above ASCII, or three characters of two bytes. Accents in Latin words never make such a row. */
const NON_LATIN_WORD = /(?:[\x80-\xff][@-~]?){3,500}/g;
/** chardet is as sure of a few bytes as of many, and is then mostly wrong. */
const LEAST_SAMPLE = 60;
const MOST_SAMPLE = 4000;
const LEAST_CONFIDENCE = 30;
/** chardet cannot tell these apart by a few names. */
const LATIN = /^(?:ISO-8859-[129]|windows-125[02478]|UTF.*)$/;

/** Asks chardet about the words that are not UTF-8. Given whole games, it would judge the English in them. */
export class Guess {
  encoding: string | undefined;
  private sample = "";

  learnFrom(bytes: string): void {
    if (this.encoding || this.sample.length >= MOST_SAMPLE) return;
    const words = bytes.match(NON_LATIN_WORD)?.filter((word) => !isUtf8(Buffer.from(word, "latin1"))) ?? [];
    if (words.length === 0) return;
    for (const word of words) if (this.sample.length < MOST_SAMPLE) this.sample += `${word} `;
    if (this.sample.length < LEAST_SAMPLE) return;
    const { analyse, encodingExists } = codePages();
    const [best] = analyse(Buffer.from(this.sample, "latin1"));
    if (best?.confidence >= LEAST_CONFIDENCE && !LATIN.test(best.name) && encodingExists(best.name))
      this.encoding = best.name;
  }
}
