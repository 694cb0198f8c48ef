// How a page and its panel talk. `Requests` is an interface with a method for each thing that the page may ask.

export type ArgumentsOf<Method> = Method extends (...args: infer Arguments) => unknown ? Arguments : never;

/** Undefined if the request failed, or a newer one took its place. */
export type AnswerOf<Method> = Method extends (...args: never) => infer Answer ? Answer | undefined : never;

export type Handlers<Requests> = {
  [Name in keyof Requests]: (
    ...args: ArgumentsOf<Requests[Name]>
  ) => AnswerOf<Requests[Name]> | PromiseLike<AnswerOf<Requests[Name]>>;
};

export interface ToPanel<Requests> {
  /** Counts from 0 each time that the page loads. */
  id: number;
  name: keyof Requests;
  args: unknown[];
}

export type ToPage<Update> = { id: number; answer?: unknown } | { update: Update };
