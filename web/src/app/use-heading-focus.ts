import { useEffect, useRef } from 'react';

/** Moves focus to each new screen's heading, so that it is read out and Tab goes on from there. */
export function useHeadingFocus(pathname: string): void {
  const last = useRef(pathname);
  useEffect(() => {
    if (last.current === pathname) return;
    last.current = pathname;
    // The heading may have to wait for its screen's code or data.
    const observer = new MutationObserver(focusHeading);
    function focusHeading(): void {
      const heading = document.querySelector<HTMLElement>('main h1');
      if (!heading) return;
      observer.disconnect();
      if (document.activeElement?.closest('main, [role=dialog]')) return;
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
    observer.observe(document.body, { childList: true, subtree: true });
    focusHeading();
    return () => observer.disconnect();
  }, [pathname]);
}
