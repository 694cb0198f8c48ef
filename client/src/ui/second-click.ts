const DOUBLE_CLICK_MS = 500;
/** A system may allow a double click this slow. */
const SLOWEST_DOUBLE_CLICK_MS = 2000;
const SAME_PLACE_PIXELS = 4;

/** For a click that changes the page, so that the second half of a double click would land on something else. */
export function ignoreSecondClick(first: MouseEvent): void {
  // A key's click has no count.
  if (first.detail === 0) return;
  function swallowIfSecond(event: MouseEvent): void {
    const distance = Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY);
    // Nor has a pointer's press.
    const isSoon = event.detail > 1 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    if (distance > SAME_PLACE_PIXELS || !isSoon) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const signal = AbortSignal.timeout(SLOWEST_DOUBLE_CLICK_MS);
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    document.addEventListener(type, swallowIfSecond, { capture: true, signal });
}
