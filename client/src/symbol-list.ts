// Go to Symbol in Workspace gives us only what stands before the first space. It then keeps the names that have the
// letters of each word in their order, accents and commas included.
import { MOST_SYMBOLS } from "../../server/src/protocol";

/** VS Code looks no further into a name. */
const MATCHED_LENGTH = 128;

const TIP =
  "To find games by several words, join them with commas and no spaces: #tal,sicilian. " +
  "After a space, VS Code only filters the first word's games, and may drop right ones or keep wrong ones.";

/** Gets the server's games through that filter, and says when the list cannot be trusted. */
export class SymbolList {
  private lastQuery = "";
  private repeats = 0;
  private hasUsedCommas = false;

  constructor(private readonly tell: (message: string) => void) {}

  fit<Game extends { name: string }>(query: string, games: Game[]): Game[] {
    this.repeats = query === this.lastQuery ? this.repeats + 1 : 0;
    const isNewSearch = query.charAt(0) !== this.lastQuery.charAt(0);
    this.hasUsedCommas ||= /.,./.test(query);
    this.lastQuery = query;
    if (query === "" || games.length === 0) return games;
    const isCut = games.length >= MOST_SYMBOLS;
    // The same word comes again when a second is typed after it. After a paste, there is no such sign.
    if (this.repeats === 1 || (isCut && isNewSearch && !this.hasUsedCommas)) this.tell(TIP);
    const isKept = ({ name }: Game): boolean =>
      name.slice(0, MATCHED_LENGTH).toLowerCase().includes(query.toLowerCase());
    const named = games.map((game) => (isKept(game) ? game : { ...game, name: `${query}: ${game.name}` }));
    // Of the names that start with the query, this one sorts first.
    const note = `${query} (only the first ${MOST_SYMBOLS} games: add a comma and another word, with no space)`;
    return isCut ? [{ ...games[0], name: note }, ...named] : named;
  }
}
