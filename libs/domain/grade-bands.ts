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
