/** SQL: a `Score` from a left-joined `score` row. */
export const SCORE = `case when score.exam_id is not null then coalesce(to_jsonb(score.marks), '"absent"') end`;
