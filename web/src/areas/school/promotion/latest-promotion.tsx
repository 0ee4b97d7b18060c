import { type ReactElement, useState } from 'react';
import type { Promotion } from '#contracts/school/pupils';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { useRosterChange } from '../roster/queries';
import { PlanSummary } from './plan-summary';

interface Props {
  from: string;
  /** Null once the promotion has started. */
  waiting: Promotion | null;
  onTakenBack: () => void;
}

/** A promotion that can still be taken back. */
export function LatestPromotion({ from, waiting, onTakenBack }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  const undo = useRosterChange(
    () => api('DELETE /promotions').then(onTakenBack),
    t('Promotion taken back'),
    () => setAsking(false),
  );
  const day = { from: formatDate(from) };
  return (
    <>
      <Notice
        tone="info"
        title={
          waiting
            ? t('A promotion is set for {{from}}', day)
            : t('Pupils promoted from {{from}}', day)
        }
        action={
          <Button variant="secondary" onClick={() => setAsking(true)}>
            {t('Take it back')}
          </Button>
        }
      >
        {waiting
          ? t(
              'On that day it moves whoever is then in each class. To change the plan, take it back.',
            )
          : t('It can be taken back until a register or exam marks are saved in the new classes.')}
      </Notice>
      {waiting && (
        <Section card title={t('The plan, for the pupils of today')}>
          <PlanSummary plan={waiting} />
          <ul className="gap-x-8 border-t border-line pt-3 sm:columns-2 lg:columns-3">
            {waiting.classes.map(
              ({ classId, name, to }) =>
                to && (
                  <li key={classId}>{t('{{name}} goes to {{to}}', { name, to: className(to) })}</li>
                ),
            )}
          </ul>
        </Section>
      )}
      {asking && (
        <ActionDialog
          title={t('Take the promotion back?')}
          description={
            waiting
              ? t('Every pupil stays in their present class, and you can plan it again.')
              : t('Every pupil goes back to their old class, and those who left with it return.')
          }
          action={t('Take back')}
          cancel={t('Cancel')}
          mutation={undo}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
