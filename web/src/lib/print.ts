const WEIGHTS = [400, 600, 700];

/** Fetches the typefaces of all that would be printed, some of which the screen does not show. */
export async function fetchPrintedTypefaces(): Promise<void> {
  const sheets = document.querySelectorAll('.print-sheet, .slip-sheets');
  const letters = new Set([...sheets].map((sheet) => sheet.textContent).join(''));
  const { fontFamily } = getComputedStyle(document.body);
  // With no signal, the device's own fonts are better than no sheet.
  await Promise.allSettled(
    WEIGHTS.map((weight) =>
      document.fonts.load(`${weight} 1em ${fontFamily}`, [...letters].join('')),
    ),
  );
}

/** Waits for the typefaces, since a browser would print a name with what it has at that moment. */
export function print(): void {
  void fetchPrintedTypefaces().then(() => window.print());
}
