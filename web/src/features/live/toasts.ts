import { toast } from 'sonner';
import type { IssueView } from '#contracts/issues';
import type { Alert, AlertType } from '#contracts/realtime';

const LOOKS: Record<AlertType, { title: string; tone: 'error' | 'warning' | 'success' | 'info' }> =
  {
    missing: { title: 'Child missing', tone: 'error' },
    unexplained: { title: 'Unexplained absence', tone: 'warning' },
    mismatch: { title: 'Attendance mismatch', tone: 'warning' },
    'all-clear': { title: 'All clear', tone: 'success' },
    notice: { title: 'From the school', tone: 'info' },
    hold: { title: 'Messages are held', tone: 'warning' },
    digest: { title: 'Unexplained absences', tone: 'warning' },
    'late-registers': { title: 'Register not taken', tone: 'warning' },
    reminder: { title: 'Reminder', tone: 'info' },
    arrival: { title: 'At school', tone: 'success' },
    marks: { title: 'Exam results', tone: 'info' },
    progress: { title: 'Daily progress', tone: 'info' },
    warning: { title: 'Low attendance', tone: 'warning' },
    link: { title: 'Family link', tone: 'info' },
  };

/** An issue and its alerts share one id, so the later news replaces the earlier on screen. */
function show(type: AlertType, id: string, description: string): void {
  const { title, tone } = LOOKS[type];
  toast[tone](title, { id, description });
}

export function toastAlert({ id, issueId, type, text }: Alert): void {
  show(type, issueId ?? id, text);
}

export function toastRaised(issues: IssueView[]): void {
  const lesser = issues.filter(({ kind }) => kind !== 'missing');
  const together = lesser.length > 2;
  if (together) toast.warning(`${lesser.length} new attendance issues`);
  else lesser.forEach(({ kind, id, description }) => show(kind, id, description));
  // Last, so that a missing child is on top of the pile.
  for (const { kind, id, description } of issues) {
    if (kind === 'missing') show(kind, id, description);
  }
}
