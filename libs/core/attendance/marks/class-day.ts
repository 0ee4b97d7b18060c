export interface ClassDay {
  classId: string;
  date: string;
}

/** As two arrays, for `unnest($1::uuid[], $2::date[])`. */
export function columnsOf(days: ClassDay[]): [string[], string[]] {
  return [days.map((day) => day.classId), days.map((day) => day.date)];
}
