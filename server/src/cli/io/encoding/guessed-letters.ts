import { printable } from "../../../text/wording";
import type { Entries } from "../input";
import { print } from "../output";

/** For a command that writes UTF-8. The others copy a name's bytes, whatever they are taken to mean. */
export class GuessedLetters {
  private isGuessed = false;

  constructor(
    private readonly path: string,
    private readonly encoding: string | undefined,
  ) {}

  note({ texts, spellings }: Entries): void {
    this.isGuessed ||= spellings.some(
      ({ size }, index) => size > 0 && (!this.encoding || texts[index].includes("\ufffd")),
    );
  }

  async warn(): Promise<void> {
    if (this.isGuessed)
      await print(
        `${printable(this.path)} is not UTF-8, and its letters are guessed. If names or comments come out wrong, give its --encoding.\n`,
        process.stderr,
      );
  }
}
