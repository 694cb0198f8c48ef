import type { HeadSyntax, Tag } from "../pgn/syntax";
import { ROSTER } from "../pgn/tags/known-tags";
import { escapeTagValue, writeTag } from "../pgn/tags/tag-pair";
import { type Edit, indexAt, insert, replace, type Span } from "../text/span";

export const setValue = (tag: Tag, value: string): Edit => replace(tag.valueSpan, escapeTagValue(value));

/** An empty value has no characters to point at, so its quotes stand in. */
export function valueOf({ valueSpan, end }: Tag): Span {
  return valueSpan.end > valueSpan.start
    ? valueSpan
    : { start: valueSpan.start - 1, end: Math.min(end, valueSpan.end + 1) };
}

export const nameOf = (tag: Tag): Span => ({
  start: tag.nameStart,
  end: tag.nameStart + tag.writtenName.length,
});

export const insertTagsBefore = (tag: Tag, lines: string[]): Edit =>
  insert(tag.start, lines.map((line) => `${line}\n`).join(""));

/** A comment on the tag's line stays with its tag. */
export function insertTagsAfter({ text, comments }: HeadSyntax, tag: Tag, lines: string[]): Edit {
  const next = comments[indexAt(comments, tag.end - 1) + 1];
  const hasRemark = next?.kind === "line-comment" && /^[ \t]*$/.test(text.slice(tag.end, next.start));
  return insert(hasRemark ? next.end : tag.end, lines.map((line) => `\n${line}`).join(""));
}

/** Where the export format has it, if the tags that follow the roster are in that order. Otherwise last. */
export function addTag(syntax: HeadSyntax, name: string, value: string): Edit {
  const { tags } = syntax;
  const others = tags.slice(tags.findLastIndex((tag) => ROSTER.some((roster) => roster === tag.name)) + 1);
  const isSorted = others.every((tag, index) => index === 0 || others[index - 1].name <= tag.name);
  const next = isSorted ? others.find((tag) => tag.name > name) : undefined;
  const previous = tags[(next ? tags.indexOf(next) : tags.length) - 1];
  const lines = [writeTag(name, value)];
  return previous ? insertTagsAfter(syntax, previous, lines) : insertTagsBefore(tags[0], lines);
}

/** The tags of these names whose values can be trusted. A faulty tag has its own finding. */
export function soundTags({ tags }: Pick<HeadSyntax, "tags">, names: readonly string[]): Tag[] {
  // Hot path: the rules on dates ask this of every game.
  const found: Tag[] = [];
  for (const tag of tags)
    for (let index = 0; index < names.length; index++)
      if (tag.name === names[index] && !tag.fault) found.push(tag);
  return found;
}
