import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { Section } from '../../../components/page';
import { useNow } from '../../../lib/time';
import { SchoolIssueCard } from '../issues/school-issue-card';
import { IssueRow } from './issue-row';
import { ShortList } from '../../../components/short-list';
import { Tick } from './tick';
import { type Pile, pileOf } from './triage';
import type { Selection } from './use-selection';

const WIDE = 'grid grid-cols-1 items-start gap-3 lg:grid-cols-2';
const DENSE = 'grid grid-cols-1 gap-1.5 sm:grid-cols-2 xl:grid-cols-3';

/** So many are whole cards, then so many are rows, and the rest are a tap away. */
const LOOKS = {
  missing: {
    title: t('Missing children'),
    lead: t('Ring the contacts in order'),
    cards: 3,
    rows: Infinity,
    grid: WIDE,
  },
  calls: {
    title: t('Call list'),
    lead: t('No message has brought an answer'),
    cards: 0,
    rows: 6,
    grid: WIDE,
  },
  unexplained: {
    title: t('Unexplained absences'),
    lead: t('No word from home yet'),
    cards: 0,
    rows: 12,
    grid: DENSE,
  },
  mismatch: {
    title: t('Mismatches'),
    lead: t('The two marks differ'),
    cards: 2,
    rows: 6,
    grid: DENSE,
  },
  settled: {
    title: t('Awaiting confirmation'),
    lead: t('One side has yet to mark these resolved'),
    cards: 2,
    rows: 6,
    grid: DENSE,
  },
};

interface Props {
  pile: Pile;
  issues: IssueView[];
  school: SchoolView | undefined;
  selection: Selection;
  onOpen: (id: string) => void;
  /** Lets go of an issue that was answered here, and has been kept in its place. */
  onRelease: (issue: IssueView) => void;
}

export function IssuePile({ pile, issues, school, onRelease, ...row }: Props): ReactElement | null {
  const now = useNow();
  if (issues.length === 0) return null;
  const { selection } = row;
  const { title, lead, cards, rows, grid } = LOOKS[pile];
  const selectable = pile !== 'settled';
  const own = issues.filter((issue) => pileOf(issue) === pile);
  const all = own.every(selection.has);
  return (
    <Section
      title={`${title} (${own.length})`}
      lead={lead}
      aside={
        selectable &&
        issues.length > 1 && (
          <Button variant="quiet" className="shrink-0" onClick={() => selection.set(own, !all)}>
            {all ? t('Select none') : t('Select all')}
          </Button>
        )
      }
    >
      {issues.slice(0, cards).map((issue) => (
        <SchoolIssueCard
          key={issue.id}
          issue={issue}

          school={school}
          corner={
            selectable && (
              <div className="-my-2.5 -mr-4">
                {own.includes(issue) ? (
                  <Tick issue={issue} selection={selection} />
                ) : (
                  <IconButton
                    icon={X}
                    label={t('Put away the card of {{name}}', { name: issue.studentName })}
                    onClick={() => onRelease(issue)}
                  />
                )}
              </div>
            )
          }
        />
      ))}
      {issues.length > cards && (
        <ShortList items={issues.slice(cards)} first={rows} className={grid}>
          {(issue) => (
            <IssueRow key={issue.id} issue={issue} today={school?.today} now={now} {...row} />
          )}
        </ShortList>
      )}
    </Section>
  );
}
