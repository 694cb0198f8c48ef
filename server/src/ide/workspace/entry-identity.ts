// What an entry of a closed file is known by when it is shown alone. The index and the entry's text give the same.
import { hashOf, mix } from "../../collection/hash";
import { Page } from "../../collection/positions/page";
import { titleOf } from "../../collection/titles";
import type { Configuration } from "../../config/configuration";
import { fileTypeOfPath } from "../../document/file-type";
import { indexBlock } from "./index-block";

export interface EntryIdentity {
  /** Such as "Tal – Botvinnik". A position has none. */
  title: string | undefined;
  /** Of the main tags and of all the positions. */
  hash: number;
}

export function identityOf(page: Page, entry: number): EntryIdentity {
  const [header, positions] = [page.headerOf(entry), page.positionsOf(entry)];
  const tags = header ? [header.white, header.black, header.event, header.site, header.dateText] : [];
  let hash = hashOf(tags.join("\n"));
  for (let index = 0; index < positions.count; index++) hash = mix(hash, positions.keyAt(index));
  return { title: header && titleOf(header), hash: hash >>> 0 };
}

/** For the text of an entry of the file at `uri`. */
export const identityOfText = (text: string, uri: string, configuration: Configuration): EntryIdentity =>
  identityOf(new Page(indexBlock([text], fileTypeOfPath(uri) ?? "pgn", configuration)), 0);
