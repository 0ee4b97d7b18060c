import type { MouseEvent } from 'react';

/** For `onClickCapture`, where a tap replaces what is under the finger and a second would hit the new thing. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
