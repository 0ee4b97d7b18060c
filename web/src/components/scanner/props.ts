/** How a code was taken: the frame's colour, and its sound. */
export type ScanTone = 'good' | 'warn' | 'danger';

export interface ScannerProps {
  /** Called once for each code that is shown, however long it is held still. */
  onScan: (text: string) => ScanTone;
  /** What to do instead, for when the camera cannot be used. */
  instead: string;
  /** A strip, which leaves room for a list below it. */
  isShort?: boolean;
}

export function frameOf({ isShort }: Pick<ScannerProps, 'isShort'>): string {
  return `relative w-full shrink-0 overflow-hidden rounded-2xl bg-ink ${isShort ? 'h-52' : 'aspect-square'}`;
}
