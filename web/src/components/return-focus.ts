/** Gives a function that brings the focus back to where it is now, or as near as is left of that. */
export function rememberFocus(): () => void {
  const outwards: HTMLElement[] = [];
  for (let at = document.activeElement; at && at !== document.body; at = at.parentElement) {
    if (at instanceof HTMLElement) outwards.push(at);
  }
  return () => {
    const [opener, ...around] = outwards;
    opener?.focus({ preventScroll: true });
    // Saving often removes the button that opened the dialog.
    const nearest = around.find(({ isConnected }) => isConnected);
    if (!nearest || document.activeElement !== document.body) return;
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}
