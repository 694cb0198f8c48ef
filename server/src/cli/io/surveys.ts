// Reads an input for its encoding alone.
import type { Codec } from "../../encoding/codec";
import { MOST_HELD, Survey } from "../../encoding/guess";
import { BLOCK_SIZE, type ByteReader, FileReader, NO_BYTES, PipeReader } from "./byte-readers";

/** Reads ahead, from the bytes that are read but not decoded. The `reader` keeps its place. */
export async function guessAhead(path: string, reader: ByteReader, undecoded: Buffer): Promise<string> {
  const survey = new Survey();
  if (reader instanceof PipeReader) {
    survey.add(undecoded);
    let length = 0;
    for await (const chunk of survey.hasEnough ? [] : reader.lookAhead()) {
      survey.add(chunk);
      if (survey.hasEnough || (length += chunk.length) >= MOST_HELD) break;
    }
    return survey.guess();
  }
  const own = new FileReader(path, 0, BLOCK_SIZE);
  try {
    while (!own.isAtEnd && !survey.hasEnough) survey.add(await own.readAfter(NO_BYTES));
    return survey.guess();
  } finally {
    await own.close();
  }
}

/** Gives "ascii" or a code page, or undefined if any of it is Unicode. */
export async function soleEncodingOf(
  reader: ByteReader,
  { units, named }: Codec,
): Promise<string | undefined> {
  if (units !== "bytes") return undefined;
  const survey = new Survey();
  while (!survey.hasUtf8 && !reader.isAtEnd) survey.add(await reader.readAfter(NO_BYTES));
  const hasCodePage = survey.finish();
  if (survey.hasUtf8) return undefined;
  return hasCodePage ? (named ?? survey.guess()) : "ascii";
}
