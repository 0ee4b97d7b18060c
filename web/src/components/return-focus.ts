/** The focused element and all that is around it, the innermost first. */
function focusOutwards(): HTMLElement[] {
  const outwards: HTMLElement[] = [];
  for (let at = document.activeElement; at && at !== document.body; at = at.parentElement) {
    if (at instanceof HTMLElement) outwards.push(at);
  }
  return outwards;
}

const canHoldFocus = (element: Element): boolean =>
  element.isConnected && !element.matches(':disabled');

/** Tab then goes on from that part of the page, and not from its top. */
function focusNearest(outwards: HTMLElement[]): void {
  for (const element of outwards.filter(canHoldFocus)) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
    if (document.activeElement === element) return;
  }
}

/** Gives a function that brings the focus back to where it is now, or as near as is left of that. */
export function rememberFocus(): () => void {
  const outwards = focusOutwards();
  return () => {
    outwards[0]?.focus({ preventScroll: true });
    // Saving often removes the button that opened the dialog.
    if (document.activeElement === document.body) focusNearest(outwards);
  };
}

/**
 * A save often removes or disables the control that has the focus, and a browser then drops the
 * focus to the top of the page. This keeps it nearby, and gives it back if the control returns.
 */
export function keepFocus(): void {
  let outwards: HTMLElement[] = [];
  let pathname = '';
  let standIn: Element | null = null;
  let isMoving = false;

  document.addEventListener('focusin', () => {
    if (isMoving) return;
    [outwards, pathname, standIn] = [focusOutwards(), location.pathname, null];
  });

  function check(): void {
    const [control] = outwards;
    const active = document.activeElement;
    if (!control || (active === control && canHoldFocus(control))) return;
    const isLost = active === control || (active === document.body && !canHoldFocus(control));
    // A new screen gives the focus to its heading.
    if (pathname !== location.pathname || !(isLost || active === standIn)) {
      outwards = [];
      return;
    }
    isMoving = true;
    focusNearest(outwards);
    isMoving = false;
    standIn = document.activeElement === control ? null : document.activeElement;
  }
  new MutationObserver(check).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  });
}
