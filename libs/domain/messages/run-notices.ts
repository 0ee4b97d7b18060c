/** What staff are told of a bus's run. Times are the school's `HH:mm`. */
export type RunNews =
  | { type: 'run-overdue'; time: string; aboard: number }
  /** `alarmTime` is when the families are alerted. It is null if the run was ended, not refused. `by` is null for a run that has fallen silent. */
  | {
      type: 'still-aboard';
      pupils: string[];
      by: string | null;
      time: string;
      alarmTime: string | null;
    }
  | { type: 'unlisted-adult'; pupil: string; adult: string }
  | { type: 'aboard-settled'; isResumed: boolean };

export type RunNotice = RunNews & {
  school: string;
  bus: string;
  busId: string;
  date: string;
  isForCrew: boolean;
};
