/** What staff are told of a bus's run. Times are the school's `HH:mm`. */
export type RunNews =
  | { type: 'run-overdue'; time: string; aboard: number }
  /** `alarmTime` is when the families are alerted. It is null if the run was ended, not refused. */
  | { type: 'still-aboard'; pupils: string[]; by: string; time: string; alarmTime: string | null }
  | { type: 'aboard-settled'; isResumed: boolean };

export type RunNotice = RunNews & {
  school: string;
  bus: string;
  busId: string;
  date: string;
  isForCrew: boolean;
};
