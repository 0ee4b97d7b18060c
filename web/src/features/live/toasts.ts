import { toast } from 'sonner';
import type { IssueView } from '#contracts/issues';
import type { Alert, AlertType } from '#contracts/realtime';
import { t } from '#domain/language';
import { interrupt } from './urgent-news';

const LOOKS: Record<AlertType, { title: string; tone: 'error' | 'warning' | 'success' | 'info' }> =
  {
    missing: { title: t('Child missing'), tone: 'error' },
    unexplained: { title: t('Unexplained absence'), tone: 'warning' },
    mismatch: { title: t('Attendance mismatch'), tone: 'warning' },
    'all-clear': { title: t('All clear'), tone: 'success' },
    notice: { title: t('From the school'), tone: 'info' },
    hold: { title: t('Messages are held'), tone: 'warning' },
    digest: { title: t('Unexplained absences'), tone: 'warning' },
    'late-registers': { title: t('Register not taken'), tone: 'warning' },
    reminder: { title: t('Reminder'), tone: 'info' },
    arrival: { title: t('At school'), tone: 'success' },
    marks: { title: t('Exam results'), tone: 'info' },
    progress: { title: t('Daily progress'), tone: 'info' },
    warning: { title: t('Low attendance'), tone: 'warning' },
    link: { title: t('Family link'), tone: 'info' },
  };

/** An issue and its alerts share one id, so the later news replaces the earlier on screen. */
function show(type: AlertType, id: string, description: string): void {
  const { title, tone } = LOOKS[type];
  toast[tone](title, { id, description });
  if (type === 'missing') interrupt(id, `${title}. ${description}`);
}

export function toastAlert({ id, issueId, type, text }: Alert): void {
  show(type, issueId ?? id, text);
}

export function toastRaised(issues: IssueView[]): void {
  const lesser = issues.filter(({ kind }) => kind !== 'missing');
  const together = lesser.length > 2;
  if (together) toast.warning(t('{{count}} new attendance issues', { count: lesser.length }));
  else lesser.forEach(({ kind, id, description }) => show(kind, id, description));
  // Last, so that a missing child is on top of the pile.
  for (const { kind, id, description } of issues) {
    if (kind === 'missing') show(kind, id, description);
  }
}
