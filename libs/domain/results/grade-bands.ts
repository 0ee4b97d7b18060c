/** A grade, and the lowest percentage that earns it. */
export interface GradeBand {
  grade: string;
  from: number;
}

/** CBSE's eight-point scale for classes 6 to 8, highest first. */
export const DEFAULT_GRADE_BANDS: GradeBand[] = [
  { grade: 'A1', from: 91 },
  { grade: 'A2', from: 81 },
  { grade: 'B1', from: 71 },
  { grade: 'B2', from: 61 },
  { grade: 'C1', from: 51 },
  { grade: 'C2', from: 41 },
  { grade: 'D', from: 33 },
  { grade: 'E', from: 0 },
];

/** Give it the percentage as shown, so that a printed 91.0 never stands beside the grade below. */
export function gradeFor(bands: GradeBand[], percent: number | null): string | null {
  return percent === null ? null : (bands.find(({ from }) => percent >= from)?.grade ?? null);
}

/** The percentages, to one decimal, that earn each grade: "81–90.9". */
export function gradeRanges(bands: GradeBand[]): { grade: string; range: string }[] {
  return bands.map(({ grade, from }, index) => {
    const above = bands[index - 1];
    return { grade, range: `${from}–${above ? (Math.ceil(above.from * 10) - 1) / 10 : 100}` };
  });
}
