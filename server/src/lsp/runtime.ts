/** What the server needs from its surroundings. A Web Worker has none of it. */
export interface Runtime {
  /** The text at a file: URI, or undefined if there is none. */
  readFile?(uri: string): Promise<string | undefined>;
  /** Calls back whenever the file is made, changed or deleted. */
  watchFile?(uri: string, onChange: () => void): void;
  /** The address of the rules page. */
  rulesPage?: string;
}
