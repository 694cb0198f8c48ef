// Carries plans out, and keeps what it takes to undo them.
import { Checksum } from "./draft";
import { type ActionHost, type FileState, Refused } from "./host";
import { hasUnsavedChanges, nameOf, naming, nothingDone } from "./messages";
import { type FileChange, type Plan, refuseIfReadOnly, type Wording } from "./plan";
import { MOST_CHANGED, sizeOf } from "./sources";

interface Step {
  id: number;
  summary: string;
  /** Those that were written, in that order. `after` is a checksum. */
  files: {
    uri: string;
    before: Uint8Array | undefined;
    after: string | undefined;
    isSlowToReload?: boolean;
  }[];
  /** `stamp` is that of the document's file, which shows whether it has been saved since. */
  texts: { uri: string; before: string; after: string; stamp: string | undefined }[];
  originals: Plan["originals"];
}

/** Some files were written before this went wrong. */
export class PartlyDone extends Refused {}

const lengthOf = ({ files, texts }: Step): number =>
  [...files, ...texts].reduce(
    (sum, { before, after }) => sum + (before?.length ?? 0) + (after?.length ?? 0),
    0,
  );

/** An editor gives all lines the same end. */
const isSameText = (a: string, b: string): boolean =>
  a === b || a.replace(/\r\n?/g, "\n") === b.replace(/\r\n?/g, "\n");

/** Undefined if there is no such file. */
function checksumOf({ store, uri }: FileState): Promise<string | undefined> {
  return naming(uri, "cannot be read", async () => {
    if (!(await store.stat(uri))) return undefined;
    const checksum = new Checksum();
    for await (const bytes of store.read(uri)) checksum.add(bytes);
    return checksum.text;
  });
}

const changedMeanwhile = (uri: string): Refused => nothingDone(`${nameOf(uri)} has changed meanwhile.`);

const stampOf = ({ store, uri }: FileState): Promise<string | undefined> =>
  naming(uri, "cannot be read", async () => (await store.stat(uri))?.stamp);

/** An untitled document has none. */
const stampBehind = (state: FileState): Promise<string | undefined> => stampOf(state).catch(() => undefined);

/** Gives its stamp. */
async function checkUnchanged(
  { state: { uri }, expected }: FileChange,
  host: ActionHost,
): Promise<string | undefined> {
  const state = await host.stateOf(uri);
  if (state.unsaved) throw hasUnsavedChanges(uri);
  const stamp = await stampOf(state);
  if ((await checksumOf(state)) !== expected) throw changedMeanwhile(uri);
  await refuseIfReadOnly(state);
  return stamp;
}

/** Writes none unless all are as expected. `onWritten` is called after each. */
async function write(
  { files }: Plan,
  host: ActionHost,
  onWritten?: (change: FileChange) => void,
): Promise<void> {
  const stamps: (string | undefined)[] = [];
  for (const change of files) stamps.push(await checkUnchanged(change, host));
  for (const [index, change] of files.entries()) {
    const { state, draft } = change;
    const checkStamp = async (): Promise<void> => {
      if ((await stampOf(state)) !== stamps[index]) throw changedMeanwhile(state.uri);
    };
    const remove = (): Promise<void> => checkStamp().then(() => state.store.remove(state.uri));
    try {
      await (draft?.commit(checkStamp) ?? naming(state.uri, "cannot be removed", remove));
    } catch (error) {
      if (index === 0) throw error;
      const done = index === 1 ? `${nameOf(files[0].state.uri)} was` : `${index} files were`;
      throw new PartlyDone((error as Error).message.replace("Nothing was done:", `Only ${done} changed:`));
    }
    onWritten?.(change);
  }
}

/** Copies may have become the only ones. */
async function questionFor({ originals, summary }: Step, host: ActionHost): Promise<string | undefined> {
  for (const { uri, size } of originals) {
    const state = await host.stateOf(uri);
    if (sizeOf(state, await state.store.stat(uri).catch(() => undefined)) !== size)
      return `${summary} Since then ${nameOf(uri)} has changed, and may no longer have those games. Undo it anyway?`;
  }
  return undefined;
}

export class History {
  private readonly steps: Step[] = [];

  async apply(id: number, plan: Plan, { summary }: Wording, host: ActionHost): Promise<void> {
    const step: Step = { id, summary, files: [], texts: [], originals: plan.originals };
    const texts: Step["texts"] = [];
    for (const { document, before, after } of plan.texts) {
      const stamp = await stampBehind(await host.stateOf(document.uri));
      texts.push({ uri: document.uri, before, after: after.join(""), stamp });
    }
    try {
      await write(plan, host, ({ state: { uri }, before, draft, isSlowToReload }) =>
        step.files.push({ uri, before, after: draft?.checksum.text, isSlowToReload }),
      );
      step.texts = texts;
    } finally {
      if (step.files.length + step.texts.length > 0) this.keep(step);
    }
  }

  /** Fills a plan that takes back the last step, in the opposite order. A file that is as it was before needs nothing. */
  async planUndo(id: number | undefined, plan: Plan, host: ActionHost): Promise<Wording> {
    const step = this.steps.at(-1);
    if (!step || (id !== undefined && !this.steps.some((kept) => kept.id === id)))
      throw new Refused("There is no action on games to undo.");
    if (id !== undefined && id !== step.id) throw new Refused("Undo the later actions on games first.");
    const changedSince = (uri: string): Refused =>
      new Refused(`Nothing was undone: ${nameOf(uri)} has changed since, and those changes would be lost.`);
    const isUnsaved = (uri: string): Refused =>
      new Refused(`Nothing was undone: ${nameOf(uri)} has unsaved changes.`);

    for (const { uri, before, after, stamp } of step.texts) {
      const state = await host.stateOf(uri);
      const { document, unsaved } = state;
      // Its file has lost the games that have moved, and the other file is about to.
      if (unsaved && step.files.length > 0 && (await stampBehind(state)) !== stamp) throw isUnsaved(uri);
      const text = document?.texts.join("") ?? "";
      if (document && isSameText(text, before)) continue;
      if (!document || !isSameText(text, after)) throw changedSince(uri);
      plan.texts.push({ document, before: text, after: [before] });
    }
    for (const { uri, before, after, isSlowToReload } of step.files.toReversed()) {
      const state = await host.stateOf(uri);
      if (state.unsaved) throw isUnsaved(uri);
      const expected = await checksumOf(state);
      if (expected === (before && Checksum.of(before))) continue;
      if (expected !== after) throw changedSince(uri);
      plan.restore(state, expected, { before, isSlowToReload });
    }
    return { question: await questionFor(step, host), summary: `Undone: ${step.summary}` };
  }

  async undo(plan: Plan, host: ActionHost): Promise<void> {
    await write(plan, host);
    this.steps.pop();
  }

  private keep(step: Step): void {
    const { steps } = this;
    steps.push(step);
    while (steps.length > 1 && steps.reduce((sum, kept) => sum + lengthOf(kept), 0) > MOST_CHANGED)
      steps.shift();
  }
}
