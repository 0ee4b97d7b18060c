import {
  CircleHelp,
  GitCompareArrows,
  type LucideIcon,
  Search,
  ShieldCheck,
  Siren,
} from 'lucide-react';
import type { IssueView } from '#contracts/safety/issues';
import type { IssueKind } from '#domain/issue-kinds';
import { SIDE_OF_ANSWER } from '#domain/safety/issue';
import { isStopQuestion } from '#domain/stop-question';
import type { Answer } from '#domain/statements';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import type { Tone } from '../../../components/tones';

interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

export const KIND_LOOK: Record<IssueKind, Look> = {
  missing: { label: t('Missing'), tone: 'danger', icon: Siren },
  unexplained: { label: t('Unexplained absence'), tone: 'warn', icon: CircleHelp },
  mismatch: { label: t('Mismatch'), tone: 'warn', icon: GitCompareArrows },
};

export const CHECKING_LOOK: Look = {
  label: t('The school is checking'),
  tone: 'info',
  icon: Search,
};

export function lookOf({ kind, causes, accountedFor }: IssueView): Look {
  if (!accountedFor && isStopQuestion({ kind, causes }))
    return { ...KIND_LOOK[kind], label: t('Not at the bus stop') };
  return accountedFor
    ? { label: t('Accounted for'), tone: 'good', icon: ShieldCheck }
    : KIND_LOOK[kind];
}

export function answersOf({ answers }: IssueView, side: Side): Answer[] {
  return answers.filter((answer) => SIDE_OF_ANSWER[answer] === side);
}
