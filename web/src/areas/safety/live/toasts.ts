import { createElement, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import type { Alert } from '#contracts/messages/notifications';
import type { AlertType } from '#domain/messages/alerts';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { issuePath } from '#domain/messages/subject-path';
import { isStopQuestion } from '#domain/stop-question';
import { announceMissing, withdrawMissing } from './missing-news';
import { soundAlarm } from './alarm';

const LOOKS: Record<
  Exclude<AlertType, 'missing'>,
  { title: string; tone: 'warning' | 'success' | 'info' }
> = {
  unexplained: { title: t('Unexplained absence'), tone: 'warning' },
  mismatch: { title: t('Attendance mismatch'), tone: 'warning' },
  'all-clear': { title: t('All clear'), tone: 'success' },
  notice: { title: t('From the school'), tone: 'info' },
  hold: { title: t('Messages are held'), tone: 'warning' },
  muster: { title: t('Muster'), tone: 'warning' },
  bus: { title: t('Bus'), tone: 'warning' },
  digest: { title: t('Unexplained absences'), tone: 'warning' },
  'late-registers': { title: t('Register not taken'), tone: 'warning' },
  closing: { title: t('Not handed over'), tone: 'warning' },
  'late-rolls': { title: t('Roll call not taken'), tone: 'warning' },
  reminder: { title: t('Reminder'), tone: 'info' },
  arrival: { title: t('At school'), tone: 'success' },
  awaited: { title: t('Came after the register'), tone: 'warning' },
  handover: { title: t('Handover'), tone: 'info' },
  marks: { title: t('Exam results'), tone: 'info' },
  progress: { title: t('Daily progress'), tone: 'info' },
  warning: { title: t('Low attendance'), tone: 'warning' },
  trip: { title: t('Trip'), tone: 'warning' },
  pass: { title: t('Gate pass'), tone: 'info' },
  barred: { title: t('Barred adult at the gate'), tone: 'warning' },
  leave: { title: t('Leave note'), tone: 'info' },
  link: { title: t('Family link'), tone: 'info' },
};

/** An issue and its alerts share one id, so the later news replaces the earlier on screen. */
function show(type: AlertType, id: string, description: string, path: string): void {
  if (type === 'missing') {
    toast.dismiss(id);
    announceMissing({ id, text: description, path });
    return;
  }
  if (type === 'all-clear') withdrawMissing(id);
  const { title, tone } = LOOKS[type];
  if (type === 'barred') soundAlarm();
  const duration = type === 'barred' ? Infinity : undefined;
  toast[tone](title, { id, description, duration, action: linkTo(path, id) });
}

export function linkTo(path: string, id: string, label = t('View')): ReactElement {
  const className = 'pointer-events-auto -my-2 -mr-2 ml-auto shrink-0 p-3 font-bold underline';
  return createElement(Link, { to: path, className, onClick: () => toast.dismiss(id) }, label);
}

export function toastAlert({ id, issueId, type, text, path }: Alert): void {
  show(type, issueId ?? id, text, path);
}

export function toastRaised(issues: IssueView[], side: Side): void {
  const lesser = issues.filter(({ kind }) => kind !== 'missing');
  const together = lesser.length > 2;
  if (together) {
    const id = lesser.map((issue) => issue.id).join();
    toast.warning(t('{{count}} new attendance issues', { count: lesser.length }), {
      id,
      action: linkTo(issuePath(side), id),
    });
  }
  for (const { kind, causes, id, description, held } of issues) {
    const text =
      kind === 'missing' && held
        ? `${description} ${t('The family has not been alerted yet.')}`
        : description;
    const type = isStopQuestion({ kind, causes }) ? 'bus' : kind;
    if (kind === 'missing' || !together) show(type, id, text, issuePath(side, id));
  }
}
