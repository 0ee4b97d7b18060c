import type { Evidence } from '../causes.js';
import type { SightingKind, SightingWords } from '../sightings.js';
import type { Score } from '../exam-score.js';
import type { IssueKind } from '../issue-kinds.js';
import type { Marks, Side, Status } from '../marks.js';
import type { Dispute, Statement } from '../statements.js';
import type { Grounds } from '../warning-grounds.js';
import type { RunNotice } from './run-notices.js';
import type { TripNotice } from './trip-notices.js';
import type { Question } from '../circulars.js';

/**
 * The facts of a message, grouped by the area that it is about. They are stored as JSON, and worded
 * by `libs/core/messages/letters`, which does not compile until every type has its letter.
 */
export type Notice = (
  | AccountNotice
  | SchoolNotice
  | CircularNotice
  | LinkNotice
  | CollectorNotice
  | AttendanceNotice
  | LeaveNotice
  | IssueNotice
  | SightingNotice
  | ClosingNotice
  | AwaitedNotice
  | GateNotice
  | RefusalNotice
  | MusterNotice
  | RunNotice
  | TripNotice
  | SummaryNotice
  | ResultsNotice
  | OperationsNotice
  | PhoneNotice
) & {
  /** The name of the school for which it is sent. */
  school?: string;
  /** Whom it is about, if that is one pupil and it belongs to no issue. */
  studentId?: string;
};

export type NoticeOf<Type extends Notice['type']> = Notice & { type: Type };

export interface About {
  pupil: string;
  className: string;
  school: string;
  schoolPhone: string;
}

interface AboutPupil {
  pupil: string;
  studentId: string;
}

/** `adult` is the collector's name. */
export interface CollectorNotice extends AboutPupil {
  type: `collector-${'proposed' | 'approved' | 'declined' | 'removed'}`;
  adult: string;
  school: string;
  schoolPhone: string;
}

export type AccountNotice =
  | { type: 'confirm-email' | 'reset-password' | 'change-email'; accountId: string }
  | { type: 'reauthenticate'; accountId: string; sessionId: string }
  | { type: 'code'; codeId: string }
  | { type: 'mobile-changed'; mobile: string | null }
  | { type: 'email-change-asked'; newEmail: string }
  | { type: 'password-changed'; mobile?: string; removedPhone?: string }
  | { type: 'test' };

export type SchoolNotice = { school: string } & (
  | { type: 'handed-over'; schoolId?: string }
  | { type: 'mobile-invitation' }
  | { type: 'referral'; referralId: string; referred: string; message: string | null }
  | {
      type: 'staff-invitation';
      invitationId: string;
      role: 'office' | 'teacher' | 'guard' | 'attendant';
    }
  | { type: 'guardian-invitation'; invitationId: string; pupil: string }
  | { type: 'substitute-named'; classId: string; className: string; date: string }
  | { type: 'substitute-removed'; className: string; date: string }
  | ClosureNotice
);

export interface ClosureNotice {
  type: 'closure' | 'closure-cancelled';
  school: string;
  /** The closure's name, such as "Heavy rain". */
  name: string;
  from: string;
  to: string;
  /** Null when it is the whole school. */
  classes: string | null;
  /** When it is not: the reader's own children in those classes, as "Asha Rao (LKG-A)". */
  pupils?: string[];
  closureId?: string;
  circularId?: string;
  round?: number;
}

/** `round` goes up each time that the circular is sent again. `text` is in the reader's language. */
export type CircularNotice = { school: string; circularId: string; round: number } & (
  | { type: 'circular'; text: string; asks: Question | null; hasAttachment: boolean }
  | { type: 'rehearsal' }
);

export type LinkNotice = About & {
  type: `link-${'requested' | 'approved' | 'declined' | 'ended' | 'added' | 'email-changed' | 'mobile-taken'}`;
  parent: string;
  /** With `link-email-changed`: the new one. */
  email?: string;
};

export type AttendanceNotice = { school: string } & (
  | { type: 'late-registers'; date: string; classes: string[]; minutes: number }
  | {
      type: 'late-rolls';
      date: string;
      rolls: { classId: string; className: string; rollCallId: string; name: string }[];
      minutes: number;
    }
  | { type: 'marks-disputed'; date: string; by: string; pupils: string[]; isToday: boolean }
  | { type: 'reminder'; date: string; pupils: string[] }
  | { type: 'arrival'; date: string; pupil: string; status: Status; time: string }
  | { type: 'arrival-doubted'; date: string; pupil: string }
  | (AboutPupil & { type: 'past-absence'; date: string; status: Status; schoolPhone: string })
  | (AboutPupil & {
      type: 'shortage-warning';
      warningId: string;
      asOn: string;
      percent: number;
      attended: number;
      days: number;
      threshold: number;
      /** A message that was stored before grounds were kept has none. */
      grounds?: Grounds;
      text: string | null;
      schoolPhone: string;
    })
);

type AboutNote = AboutPupil & { from: string; to: string };

/** A family that takes a note back causes `note-cancelled` if it has begun, else `note-withdrawn`. */
export type LeaveNotice = { school: string } & (
  | (AboutNote & { type: 'note-sent' | 'note-withdrawn' | 'note-accepted' })
  | (AboutNote & { type: 'note-declined'; why: string | null; schoolPhone: string })
  | { type: 'note-cancelled'; date: string; pupil: string }
);

export type IssueNotice = About & { date: string; side: Side } & (
    | {
        type: 'alert';
        kind: IssueKind;
        marks: Marks;
        dispute?: Dispute;
        /** Set if more than the marks is behind it. `isHeld`: the family has not been told yet. */
        evidence?: Evidence & { isHeld: boolean; isForStaffOnly?: boolean };
      }
    | { type: 'all-clear'; statement: Statement }
    | { type: 'word'; text: string }
  );

/** `time` is the school's `HH:mm` when the sighting was made. */
export type SightingNotice = AboutPupil & {
  school: string;
  date: string;
  time: string;
  sighting: SightingWords;
} & (
    | { type: 'early-release' | 'handover' | 'handover-voided'; schoolPhone: string }
    | { type: 'late-sighting'; isAnswered: boolean }
  );

/** Asks a teacher about pupils who came after being saved absent. Each is a name and a time. */
interface AwaitedNotice {
  type: 'awaited';
  school: string;
  date: string;
  className: string;
  pupils: string[];
}

export type MusterNews = { isDrill: boolean } & (
  { type: 'muster-started' } | { type: 'muster-ended'; isCalledOff: boolean; missing: number }
);
export type MusterNotice = MusterNews & { school: string; by: string; time: string };

/** A pupil's line is their name and class. `mayAlarm`: one of them will be missing if nothing is recorded. */
export interface ClosingNotice {
  type: 'not-handed-over';
  school: string;
  date: string;
  shiftId: string;
  topic: 'waiting' | 'awaits-bus' | 'stays-back';
  pupils: string[];
  buses: string[];
  mayAlarm: boolean;
}

export type AboutPass = AboutPupil & {
  school: string;
  schoolPhone: string;
  date: string;
  time: string;
  collector: string | null;
};

export type GateNotice =
  | (AboutPass & { type: 'pass-asked' | 'pass-expected' })
  | (AboutPass & { type: 'pass-approved'; code: string })
  | (AboutPass & { type: 'pass-declined'; why: string | null })
  | (AboutPass & { type: 'pass-cancelled'; side: Side })
  | (AboutPupil & {
      type: 'barred-at-gate';
      school: string;
      className: string;
      date: string;
      time: string;
      by: string;
      adult: string | null;
    });

/** What a device could not hand in. `reason` is for the whole of it, or for one pupil. */
export interface RefusalNotice {
  type: 'entry-refused';
  school: string;
  by: string;
  title: string;
  date: string;
  time: string;
  reason?: string;
  entries: { pupil: string; said: Status | SightingKind; reason?: string }[];
  others: number;
}

export type SummaryTopic = IssueKind | 'all-clear' | 'hold';

/** With more open issues of one kind than this in a school's day, staff get summaries. */
export const ONE_BY_ONE = 5;

/** For staff, about several pupils at once. A pupil's line is their name and class. */
export type SummaryNotice = { school: string; date: string } & (
  | { type: 'summary'; kind: Exclude<IssueKind, 'unexplained'>; pupils: string[] }
  | { type: 'digest'; pupils: string[] }
  | { type: 'summary-clear'; pupils: string[]; stillOpen: number; stillMissing: number }
  | { type: 'hold'; className: string; absent: number }
  | { type: 'holds'; classes: string[]; absent: number }
);

/** One exam in a day's update. The class's and city's figures are percentages, null where hidden. */
export interface ProgressLine {
  exam: string;
  subject: string;
  /** Null once the school has taken it back. */
  score: Score;
  maxMarks: number;
  /** An earlier update gave another score. */
  changed: boolean;
  classAverage: number | null;
  classTopper: number | null;
  cityTopper: number | null;
}

/** `marks-relabelled`: the exam's name, subject, term or date was changed. `marks-withdrawn`: it was deleted. */
export type MarksNews = `marks-${'published' | 'changed' | 'relabelled' | 'withdrawn'}`;

export type ResultsNotice = AboutPupil & { school: string } & (
    | { type: MarksNews; exam: string; subject: string }
    | { type: 'daily-progress'; date: string; status: Status | null; results: ProgressLine[] }
  );

export type OperationsNotice =
  | { type: 'school-signed-up'; school: string; place: string; approved: boolean }
  | { type: 'school-approved' | 'school-rejected'; school: string; schoolId?: string }
  | {
      type: 'restored';
      school: string;
      date: string;
      from: { day: string; time: string };
      missing: number;
    }
  | { type: 'provider-fault'; channel: 'sms' | 'push' | 'whatsapp' | 'voice'; reason: string };

export type PhoneNotice =
  /** Our answer to what someone sent by WhatsApp, already worded. */
  | { type: 'phone-reply'; text: string }
  | (AboutPupil & { type: 'morning-question'; school: string; date: string })
  | (AboutPupil & { type: 'whatsapp-stopped'; school: string; guardian: string | null });
