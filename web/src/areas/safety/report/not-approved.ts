import { t } from '#domain/language';

/** Stands in for any promise that a family will be alerted. */
export const NOT_APPROVED = t(
  'Staff are alerted, but no family is until your school is approved. Ring the family yourself.',
);
