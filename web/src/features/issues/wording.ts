import { CircleHelp, GitCompareArrows, type LucideIcon, ShieldCheck, Siren } from 'lucide-react';
import type { IssueView } from '#contracts/issues';
import type { IssueKind } from '#domain/comparison';
import { type Answer, SIDE_OF_ANSWER } from '#domain/issue';
import type { Side } from '#domain/marks';
import type { Tone } from '../../components/tones';

interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

export const KIND_LOOK: Record<IssueKind, Look> = {
  missing: { label: 'Missing', tone: 'danger', icon: Siren },
  unexplained: { label: 'Unexplained absence', tone: 'warn', icon: CircleHelp },
  mismatch: { label: 'Mismatch', tone: 'warn', icon: GitCompareArrows },
};

export function lookOf({ kind, accountedFor }: IssueView): Look {
  return accountedFor
    ? { label: 'Accounted for', tone: 'good', icon: ShieldCheck }
    : KIND_LOOK[kind];
}

export function answersOf({ answers }: IssueView, side: Side): Answer[] {
  return answers.filter((answer) => SIDE_OF_ANSWER[answer] === side);
}
