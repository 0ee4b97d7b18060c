import { dashName, OF_PUPILS, statement } from '#platform/upkeep';

export const noteWarningsSent = statement(
  'update attendance_warning set was_sent = true where id = any($1)',
);
export const dashNameInWarnings = statement(
  `update attendance_warning set ${dashName('text')} and ${OF_PUPILS}`,
);
