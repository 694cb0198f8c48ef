import { endOfLine, startOfNextLine } from "../../text/lines";
import { endOfMatch } from "../../text/scan";
import type { Span } from "../../text/span";
import type { Tag, TagFault } from "../syntax";
import { KNOWN_TAGS, usualTagName } from "./known-tags";

const QUOTE = 34;
const BACKSLASH = 92;
const OPENING = /\[[ \t-\r]{0,80}\w{1,255}[ \t-\r]{0,80}"/y;
const CLOSING = /"[ \t-\r]{0,80}\]/y;
const SPARE_BRACKETS = /(?: ?\]){1,8}/y;
/** Where a faulty tag stops: after a quote and bracket, before the next tag, or with its line. */
const FAULTY_END = new RegExp(
  String.raw`["”'] {0,80}\](?=[\s[]|$)|(?=[ \t]{0,80}\[\w{1,255} ")(?<=\])|(?<!\[)(?=\[(?:${[...KNOWN_TAGS.keys()].join("|")}) ")|(?=[\r\n])|$`,
  "g",
);
const LATER_LINES = /(?:[^"[\r\n]{1,255}(?:\r\n|\r|\n)){0,4}[^"[\r\n]{0,255}"\](?=\s|$)/y;

/** The end of the well-formed tag pair that starts here, or -1. */
export function endOfWholeTag(text: string, start: number): number {
  let at = endOfMatch(OPENING, text, start);
  if (at < 0) return -1;
  for (let code = text.charCodeAt(at); code !== QUOTE; code = text.charCodeAt(++at)) {
    if (code === BACKSLASH) code = text.charCodeAt(++at);
    if (!(code >= 32)) return -1;
  }
  return text.charCodeAt(at + 1) === 93 ? at + 2 : endOfMatch(CLOSING, text, at);
}

/** A no-break space stays, since in another encoding it is a letter, unless it follows the tag's end. */
const withoutEndBlanks = (text: string): string =>
  /["\]]$/.test(text.trimEnd()) ? text.trimEnd() : text.replace(/(?<![\t-\r ])[\t-\r ]+$/, "");

export function endOfFaultyTag(text: string, start: number): number {
  const wholeEnd = endOfWholeTag(text, start);
  if (wholeEnd >= 0) return Math.max(wholeEnd, endOfMatch(SPARE_BRACKETS, text, wholeEnd));
  FAULTY_END.lastIndex = start + 1;
  const match = FAULTY_END.exec(text);
  const end = match ? match.index + match[0].length : text.length;
  const written = withoutEndBlanks(text.slice(start, end));
  // A program that wraps long lines can break a value up.
  const isCutOff = !written.endsWith("]") && written.split('"').length === 2 && end === endOfLine(text, end);
  return Math.max(
    start + written.length,
    isCutOff ? endOfMatch(LATER_LINES, text, startOfNextLine(text, end)) : -1,
  );
}

const unescape = (value: string): string =>
  value.includes("\\") ? value.replace(/\\(["\\])/g, "$1") : value;

export function writeTag(name: string, value: string): string {
  return `[${name} "${escapeTagValue(value)}"]`;
}

export const escapeTagValue = (value: string): string => value.replace(/["\\]/g, "\\$&");

function tagOf(
  text: string,
  span: Span,
  nameStart: number,
  writtenName: string,
  valueSpan: Span,
  fault?: TagFault,
): Tag {
  const name = usualTagName(writtenName) ?? writtenName;
  const value = unescape(text.slice(valueSpan.start, valueSpan.end));
  return {
    kind: "tag",
    start: span.start,
    end: span.end,
    name,
    nameStart,
    writtenName,
    value,
    valueSpan,
    fault,
  };
}

export function readWholeTag(text: string, span: Span): Tag {
  const valueSpan = { start: span.start + 2, end: span.end - 2 };
  while (text.charCodeAt(valueSpan.start - 1) !== QUOTE) valueSpan.start++;
  while (text.charCodeAt(valueSpan.end) !== QUOTE) valueSpan.end--;
  let nameStart = span.start + 1;
  let nameEnd = valueSpan.start - 1;
  while (text.charCodeAt(nameStart) <= 32) nameStart++;
  while (text.charCodeAt(nameEnd - 1) <= 32) nameEnd--;
  return tagOf(text, span, nameStart, text.slice(nameStart, nameEnd), valueSpan);
}

/** Such a sign may be the closing quote, mistyped. */
const endsInStraySign = (value: string): boolean => /[[({;'`]$|^[^([{]*[)\]}]$/.test(value);

/** Makes what it can of a tag that lacks a quote or a bracket, or holds what it may not. */
export function readFaultyTag(text: string, span: Span): Tag {
  const written = text.slice(span.start, span.end);
  const [head, bracket, name] = /^([[({<]*\s*)(\w*)[\s:=]*/.exec(written) ?? ["", "", ""];
  const body = withoutEndBlanks(written.slice(head.length).replace(/(?<=")(?: ?\])+$|\]$/, ""));
  const opener = /^["“„”']/.test(body) ? body[0] : "";
  const closes = body.length > opener.length && (opener === "'" ? /["']$/ : /["”“]$/).test(body);
  const start = span.start + head.length + opener.length;
  const valueSpan = { start, end: span.start + head.length + body.length - (closes ? 1 : 0) };
  const value = text.slice(valueSpan.start, valueSpan.end);
  const innerQuotes = [...value.matchAll(/\\[^]|"/g)]
    .filter((match) => match[0] === '"')
    .map((match) => match.index);
  const control = value.search(/[^ -\uffff]/);
  const hasBracket = written.endsWith("]");

  const isNameClear =
    head.length > bracket.length + name.length &&
    (usualTagName(name) ? !usualTagName(name + /^\w*/.exec(body)?.[0]) : !/\s/.test(body));

  const at = (from: number, to: number, message: string, isClear = true): TagFault => ({
    start: from,
    end: to,
    message,
    isClear,
  });
  const whole = (message: string, isClear = true): TagFault => at(span.start, span.end, message, isClear);
  const findFault = (): TagFault => {
    if (name === "") return whole('A tag needs a name and a value, as in [Event "Club night"].', false);
    if (!opener && innerQuotes.length > 0)
      return whole(
        "A tag's name is one word of letters, digits and underscores, with the value in quotes after it.",
        false,
      );
    // In Shift-JIS, Big5 and GBK, a letter's second byte can be that of a backslash.
    if (/[^\0-\x7f]\\/.test(body))
      return whole(
        `The ${name} tag is broken by a backslash that may be half of a letter. If this file is in Japanese or Chinese, name its encoding.`,
        false,
      );
    if (body === "") return whole(`The ${name} tag has no value.`, false);
    if (!closes && innerQuotes.length > 0)
      return at(
        start + innerQuotes[innerQuotes.length - 1],
        span.end,
        `The ${name} tag must end with a quote and a ].`,
        false,
      );
    if (!opener)
      return at(
        start,
        valueSpan.end,
        `The value of the ${name} tag must stand in quotes.`,
        hasBracket && isNameClear,
      );
    if (!closes)
      return at(
        span.end - 1,
        span.end,
        `The value of the ${name} tag has no closing quote.`,
        hasBracket && value !== "" && !endsInStraySign(value),
      );
    if (!bracket.startsWith("["))
      return at(
        span.start,
        span.start + name.length,
        `The ${name} tag has no opening [.`,
        usualTagName(name) !== undefined,
      );
    // At the very end, it shows where the file was cut short.
    if (!hasBracket)
      return at(
        span.end - 1,
        span.end,
        `The ${name} tag has no closing ].`,
        innerQuotes.length === 0 && span.end < text.length,
      );
    if (innerQuotes.length > 0) {
      const isOneValue = ![...value.matchAll(/"\]? ?(\[?)(\w+) (?=")/g)].some(
        ([, opens, word]) => opens || usualTagName(word),
      );
      return at(
        start + innerQuotes[0],
        start + innerQuotes[innerQuotes.length - 1] + 1,
        "A quote inside a tag's value must be written \\\".",
        // A quote without a partner may be all that is left of a second tag.
        isOneValue && innerQuotes.length % 2 === 0,
      );
    }
    if (control >= 0)
      return at(
        start + control,
        start + control + 1,
        "A tag's value cannot hold a tab, a line break or another control character.",
        !/[^\s -\uffff]/.test(value),
      );
    if (value.endsWith("\\"))
      return at(
        valueSpan.end - 1,
        valueSpan.end,
        "A backslash at the end of a value must be doubled, or it hides the closing quote.",
      );
    if (opener !== '"' || !body.endsWith('"'))
      return whole(`The value of the ${name} tag must stand in straight double quotes.`);
    // In [Event "Open [A"]], it may belong to the value.
    if (/^\[\[|\] ?\]$/.test(written))
      return whole(`The ${name} tag has a bracket too many.`, !/\[[^\]]*$/.test(value));
    return whole(`A tag is written [${name} "…"], with nothing but a space between the name and the value.`);
  };
  const tag = tagOf(text, span, span.start + bracket.length, name, valueSpan, findFault());
  tag.value = tag.value
    .split(/[^ -\uffff]+/)
    .filter(Boolean)
    .join(" ");
  return tag;
}
