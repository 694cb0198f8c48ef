// The names of players, events and sites come back game after game, so each is read and stored only once.

/** Past this, a memory starts afresh. A database of a million games has about as many players. */
const MOST_REMEMBERED = 200_000;

/** Gives `read` with a memory. It is passed a copy of the text, since a slice would keep its whole file in memory. */
export function remembering<Meaning>(read: (text: string) => Meaning): (text: string) => Meaning {
  const known = new Map<string, Meaning>();
  return (text) => {
    let meaning = known.get(text);
    if (meaning === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      const copy = JSON.parse(JSON.stringify(text)) as string;
      known.set(copy, (meaning = read(copy)));
    }
    return meaning;
  };
}

/** One shared copy of a text, which is safe to keep. */
export const interned = remembering((text) => text);
