// What the engine code needs from its surroundings. `cli/io/engines.ts` has it for Node.

export interface EngineProcess {
  send(line: string): void;
  kill(): void;
}

export interface EngineProgram {
  /** What a message calls it, until it has said its name. */
  path: string;
  /** `onExit` gets a clause such as "crashed (SIGSEGV)", and any reason that it gave on standard error. */
  start(onLine: (line: string) => void, onExit: (clause: string, lastWords?: string) => void): EngineProcess;
}

export interface EngineHost {
  /** The program at `path`, or else those that are installed, the best first. Throws if there is none. */
  find(path: string | undefined): EngineProgram[];
  cores: number;
}

/** Its message is for the user. `scope` is what is at fault. After "engine" or "options", no search can succeed. */
export class EngineError extends Error {
  constructor(
    message: string,
    readonly scope: "search" | "position" | "variant" | "engine" | "options",
    /** Whether the message quotes the engine's own reason. */
    readonly isExplained = false,
  ) {
    super(message);
  }
}
