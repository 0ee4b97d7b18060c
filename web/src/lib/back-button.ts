// Makes the phone's Back close the open sheet, and not leave the screen.
//
// The first sheet on a screen marks the screen's history entry as a catch, and adds a copy above
// it. Back then lands on the catch, which the router never hears of. With a sheet open, the browser
// is sent forward again and the sheet closes. With none, it is sent on back.
// Closing a sheet by its own buttons leaves history alone, since stepping back is asynchronous and
// would race with a link or a redirect that follows a save.

/** `idx` is the router's count of entries. A catch and its copy have the same. */
type EntryState = { idx?: number; isCatch?: boolean } | null;

const stateNow = (): EntryState => window.history.state as EntryState;
const indexNow = (): number => stateNow()?.idx ?? 0;

/** How to close each open sheet, the topmost last. */
const sheets: (() => void)[] = [];
let lastIndex = 0;
/** The entry that is known to have a catch beneath it. */
let guardedIndex: number | null = null;
let isReturning = false;

function onTraverse(event: PopStateEvent): void {
  const isCaught = stateNow()?.isCatch === true && lastIndex === indexNow();
  if (isCaught || isReturning) event.stopImmediatePropagation();
  if (isReturning) {
    isReturning = false;
    sheets.at(-1)?.();
  } else if (isCaught && sheets.length > 0) {
    isReturning = true;
    window.history.forward();
  } else {
    [lastIndex, guardedIndex] = [indexNow(), null];
    // With nothing behind it, the browser stays on this entry, which must then be an ordinary one.
    if (stateNow()?.isCatch) window.history.replaceState({ ...stateNow(), isCatch: false }, '');
    if (isCaught) window.history.back();
  }
}

/** Call before the router starts, so that this listener is the first. */
export function watchBackButton(): void {
  lastIndex = indexNow();
  window.addEventListener('popstate', onTraverse);
}

/** Has Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  if (guardedIndex !== indexNow()) {
    const state = stateNow();
    window.history.replaceState({ ...state, isCatch: true }, '');
    window.history.pushState({ ...state, isCatch: false }, '');
    guardedIndex = lastIndex = indexNow();
  }
  sheets.push(close);
  return () => void sheets.splice(sheets.indexOf(close), 1);
}
