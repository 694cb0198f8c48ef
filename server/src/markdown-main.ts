// Runs in the extension host, since the Markdown preview cannot wait for the server.
import { resolveSettings } from "./config/configuration";
import { fileTypeNamed } from "./document/file-type";
import { noteBlock } from "./export/html/note-block";
import type { BlockRenderer } from "./protocol";

export const renderBlock: BlockRenderer = (language, text, settings) => {
  const type = fileTypeNamed(language);
  return type && noteBlock(type, text, resolveSettings(settings));
};
