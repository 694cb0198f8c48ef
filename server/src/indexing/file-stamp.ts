import { statSync } from "node:fs";

/** File times move in steps: two seconds on FAT, one on some older systems, and at most 16 ms where they have fractions. */
const TICK_MS = { coarse: 2100, fine: 50 };

interface FileStamp {
  size: number;
  /** Changes with the file. An editor or a copy can put mtime back, but not ctime; the inode shows a swap. */
  text: string;
  /** False if the clock has not moved on since the last change, so that another might leave the stamp as it is. */
  isSettled: boolean;
}

export function stampOf(path: string, now = Date.now()): FileStamp {
  const { size, mtimeNs, ctimeNs, ino } = statSync(path, { bigint: true });
  const isRecent = (time: bigint): boolean =>
    Math.abs(now - Number(time / 1_000_000n)) < (time % 1_000_000_000n ? TICK_MS.fine : TICK_MS.coarse);
  return {
    size: Number(size),
    text: [size, mtimeNs, ctimeNs, ino].join(),
    isSettled: !isRecent(mtimeNs) && !isRecent(ctimeNs),
  };
}
