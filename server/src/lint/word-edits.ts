import { type Edit, replace, type Span } from "../text/span";

/** Replaces a word of movetext, with a space wherever the new one would run into its neighbour. */
export function replaceWord(text: string, span: Span, word: string): Edit {
  const space = (neighbour: string): string => (/[\p{L}\p{N}♔-♟+#=@-]/u.test(neighbour) ? " " : "");
  return replace(span, space(text.charAt(span.start - 1)) + word + space(text.charAt(span.end)));
}
