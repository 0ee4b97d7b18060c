import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { EmptyChart } from '../../../components/charts/chart-parts';
import { Skeleton } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { WithSchool } from '../../school/settings/with-school';
import { DistributionChart } from './distribution-chart';
import { useLatestMarkedClass } from '../report-cards/queries';
import type { Choices } from '../report-cards/use-choices';
import { chosenClass, WithResults } from '../report-cards/with-results';

/** A card for any school screen. It offers a choice of class unless the screen has made one. */
export function MarksDistribution({ classId }: { classId?: string }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const latest = useLatestMarkedClass();
  const empty = <EmptyChart>{t('There are no marks to draw yet.')}</EmptyChart>;
  return (
    <Section card title={t('Marks distribution')} lead={t('Choose a bar to see its pupils.')}>
      <WithSchool>
        {(loaded) => {
          if (latest.isPending) return <Skeleton />;
          const classes = loaded.classes.filter(({ id }) => !classId || id === classId);
          const chosen = chosenClass(classes, choices.class ?? latest.data);
          if (!chosen) return empty;
          return (
            <WithResults
              {...loaded}
              classes={classes}
              chosen={chosen}
              examId={choices.exam}
              onChoose={setChoices}
            >
              {(results) =>
                results.exams.length === 0 ? empty : <DistributionChart results={results} />
              }
            </WithResults>
          );
        }}
      </WithSchool>
    </Section>
  );
}
