export const ISSUE_KINDS = ['missing', 'unexplained', 'mismatch'] as const;
export type IssueKind = (typeof ISSUE_KINDS)[number];
