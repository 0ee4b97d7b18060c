/** SQL about `school`. */
export const HAS_GUARD = `exists (select from staff where staff.school_id = school.id and staff.role = 'guard')`;

export const USES_GATE = `(school.gate_on or ${HAS_GUARD})` as const;
