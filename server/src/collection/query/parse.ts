// The grammar of a query. `parseQuery` in operations/query.ts is the way in, since it can read positions too.
import type { Span } from "../../text/span";
import { countOf } from "../../text/wording";
import { allOf, anyOf, type Mistake, not, type Query, QueryError } from "./query";
import { slipIn } from "./slips";
import { bareTerm, fieldTerm, type PositionReader } from "./terms";
import { type TermToken, type Token, tokensOf } from "./tokens";

/** Both are far above real use, and keep the stack and the time small. */
const LONGEST_QUERY = 50_000;
const DEEPEST = 50;

export type ParsedQuery = { query: Query; mistake?: undefined } | { query?: undefined; mistake: Mistake };

/** Each method gives undefined for a part that is still being typed. */
class Parser {
  private readonly tokens: Token[];
  private at = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly readPosition: PositionReader,
    private readonly isTyping: boolean,
  ) {
    this.tokens = tokensOf(text);
  }

  parse(): Query {
    const query = this.next && this.alternatives();
    if (this.next) throw new QueryError("This ) has no ( before it.", this.next);
    return query ?? allOf([]);
  }

  private get next(): Token | undefined {
    return this.tokens.at(this.at);
  }

  private take(kind: Token["kind"]): Token | undefined {
    return this.next?.kind === kind ? this.tokens[this.at++] : undefined;
  }

  private alternatives(): Query | undefined {
    const parts = [this.sequence()];
    while (this.take("or")) parts.push(this.sequence());
    return joined(parts, anyOf);
  }

  private sequence(): Query | undefined {
    const parts = [this.negation()];
    while (this.take("and") ?? (this.next && this.next.kind !== "or" && this.next.kind !== ")"))
      parts.push(this.negation());
    return joined(parts, allOf);
  }

  private negation(): Query | undefined {
    let isNegated = false;
    for (let sign = this.take("not"); sign; sign = this.take("not")) {
      // "Tal - Botvinnik" names a game.
      const isDash = sign.end === sign.start + 1 && /\s/.test(this.text.charAt(sign.end));
      if (isDash && this.next)
        throw new QueryError(
          "To leave games out, put the - right before the term. Otherwise remove it.",
          sign,
        );
      isNegated = !isNegated;
    }
    const part = this.operand();
    return part && isNegated ? not(part) : part;
  }

  private operand(): Query | undefined {
    const { next } = this;
    if (next?.kind === "term") return this.term(next);
    if (next?.kind === "(") return this.group(next);
    if (!next && this.isTyping) return undefined;
    const last = this.at > 0 ? this.tokens[this.at - 1] : undefined;
    if (!last && next?.kind === ")") return undefined;
    const place = last ?? this.tokens[0];
    const sign = this.text.slice(place.start, place.end);
    throw new QueryError(`Something to look for must come ${last ? "after" : "before"} ${sign}.`, place);
  }

  private group(open: Span): Query | undefined {
    if (++this.depth > DEEPEST) throw new QueryError(`Parentheses can be at most ${DEEPEST} deep.`, open);
    this.at++;
    const query = this.alternatives();
    if (!this.take(")") && !this.isTyping) throw new QueryError("This ( is never closed.", open);
    this.depth--;
    return query;
  }

  private term(token: TermToken): Query | undefined {
    const { field, value } = token;
    const { text, quotes } = value;
    this.at++;
    const isOpen = this.isTyping && quotes !== "closed" && value.end === this.text.length;
    if (isOpen && text.trim() === "") return undefined;
    if (quotes === "open" && !isOpen) throw new QueryError("This quote is never closed.", value);
    if (field && text === "" && quotes === "none") throw this.missingValue(token, field.name);
    const slip = isOpen ? undefined : slipIn(token, this.next);
    if (slip) throw new QueryError(slip, token);
    try {
      if (!field) return bareTerm(text, isOpen);
      const { name, comparison } = field;
      const written = { field: name, text: isOpen ? text : text.trim(), isOpen };
      return comparison === "!="
        ? not(fieldTerm({ ...written, comparison: "=" }, this.readPosition))
        : fieldTerm({ ...written, comparison }, this.readPosition);
    } catch (error) {
      throw error instanceof QueryError ? new QueryError(error.message, value) : error;
    }
  }

  private missingValue(token: TermToken, name: string): QueryError {
    const written = this.text.slice(token.start, token.end).trim();
    const advice = this.next?.kind === "(" ? ` For a choice, write (${name}:one OR ${name}:other).` : "";
    return new QueryError(`A value must come after "${written}".${advice}`, token);
  }
}

function joined(parts: (Query | undefined)[], join: (parts: Query[]) => Query): Query | undefined {
  const given = parts.filter((part) => part !== undefined);
  return given.length > 0 ? join(given) : undefined;
}

export function readQuery(text: string, readPosition: PositionReader, isTyping = false): ParsedQuery {
  if (text.length > LONGEST_QUERY) {
    const message = `A query can have at most ${countOf(LONGEST_QUERY, "character")}.`;
    return { mistake: { message, start: LONGEST_QUERY, end: text.length } };
  }
  try {
    return { query: new Parser(text, readPosition, isTyping).parse() };
  } catch (error) {
    if (!(error instanceof QueryError) || !error.span) throw error;
    return { mistake: { message: error.message, start: error.span.start, end: error.span.end } };
  }
}
