/** SQL: a `Score` from a left-joined `score` row. */
export const SCORE = `case when score.exempt then '"exempt"'::jsonb
  when score.exam_id is not null then coalesce(to_jsonb(score.marks), '"absent"') end`;

/** SQL: the `marks` and `exempt` columns for a `Score` that is given as text, and is not null. */
export function scoreColumns(text: string): string {
  return `nullif(nullif(${text}, 'absent'), 'exempt')::numeric, ${text} = 'exempt'`;
}
