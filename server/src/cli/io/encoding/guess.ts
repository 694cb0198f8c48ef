import { CodePage } from "./characters";
import { codePages } from "./names";

/** Three bytes above ASCII, or three characters of two bytes. Accents in Latin words never make such a row. */
const NON_LATIN_WORD = /(?:[\x80-\xff][@-~]?){3,500}/g;
/** chardet is as sure of a few bytes as of many, and is then mostly wrong. */
const LEAST_SAMPLE = 60;
const MOST_SAMPLE = 4000;
const LEAST_CONFIDENCE = 30;
/** chardet cannot tell these apart by a few names. */
const LATIN = /^(?:ISO-8859-[129]|windows-125[02478]|UTF.*)$/;

/** Asks chardet about the words in another script. Given whole games, it would judge the English in them. */
export class Guess {
  private page: CodePage | undefined;
  private sample = "";
  private nextTry = LEAST_SAMPLE;

  /** Undefined where there are words in another script, but too few to tell their encoding. */
  get name(): string | undefined {
    return this.page?.name ?? (this.sample === "" ? "windows-1252" : undefined);
  }

  /** For a line that is not UTF-8, from the lines up to it. One without such words may be from a joined file. */
  pageFor(line: string): CodePage | undefined {
    const words = line.match(NON_LATIN_WORD);
    if (!words) return undefined;
    if (this.page || this.nextTry > MOST_SAMPLE) return this.page;
    this.sample = `${this.sample}${words.join(" ")} `.slice(0, MOST_SAMPLE);
    if (this.sample.length < this.nextTry) return undefined;
    this.nextTry = 2 * this.sample.length;
    const { analyse, encodingExists } = codePages();
    const [best] = analyse(Buffer.from(this.sample, "latin1"));
    if (best?.confidence >= LEAST_CONFIDENCE && !LATIN.test(best.name) && encodingExists(best.name))
      this.page = new CodePage(best.name);
    return this.page;
  }
}
