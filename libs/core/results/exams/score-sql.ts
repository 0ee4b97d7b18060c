/** SQL: a `Score` from a left-joined `score` row. */
export const SCORE = `case when score.exempt then to_jsonb('exempt'::text)
  when score.exam_id is not null then coalesce(to_jsonb(score.marks), to_jsonb('absent'::text)) end`;

/** SQL: the `marks` and `exempt` columns for a `Score` that is given as text, and is not null. */
export const scoreColumns = <Text extends string>(text: Text) =>
  `nullif(nullif(${text}, 'absent'), 'exempt')::numeric, ${text} = 'exempt'` as const;
