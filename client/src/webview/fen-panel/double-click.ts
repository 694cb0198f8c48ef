// A fix changes the page, so the second half of a double click lands on another fix, a control or the board.
const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PIXELS = 4;

let first: MouseEvent | undefined;

export function ignoreSecondClick(click: MouseEvent): void {
  // A key's click has no count.
  first = click.detail > 0 ? click : undefined;
}

function swallowIfSecond(event: MouseEvent): void {
  if (!first) return;
  const isInPlace =
    Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) <= SAME_PLACE_PIXELS;
  // A press has no count, and a system may allow a slower double click.
  const isSoon = event.detail > 1 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
  if (!isInPlace || !isSoon) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ["pointerdown", "click"] as const) document.addEventListener(type, swallowIfSecond, true);
