import { dashName, OF_PUPILS, statement } from '#platform/upkeep';

export const dashNameInLeaveReasons = statement(
  `update leave_note set ${dashName('reason')} and ${OF_PUPILS}`,
);
export const dashNameInDeclineReasons = statement(
  `update leave_note set ${dashName('decline_reason')} and ${OF_PUPILS}`,
);
