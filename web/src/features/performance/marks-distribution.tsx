import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { EmptyChart } from '../../components/charts/chart-parts';
import { Section } from '../../components/page';
import { WithSchool } from '../school/with-school';
import { DistributionChart } from './distribution-chart';
import type { Choices } from './use-choices';
import { chosenClass, WithResults } from './with-results';

/** A card for any school screen, with its own choice of class and exam. */
export function MarksDistribution(): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const empty = <EmptyChart>{t('There are no marks to draw yet.')}</EmptyChart>;
  return (
    <Section card title={t('Marks distribution')} lead={t('Choose a bar to see its pupils.')}>
      <WithSchool>
        {(loaded) => {
          const chosen = chosenClass(loaded.classes, choices.class);
          if (!chosen) return empty;
          return (
            <WithResults {...loaded} chosen={chosen} examId={choices.exam} onChoose={setChoices}>
              {(results) =>
                results.exams.length === 0 ? (
                  empty
                ) : (
                  <DistributionChart results={results} bands={loaded.school.gradeBands} />
                )
              }
            </WithResults>
          );
        }}
      </WithSchool>
    </Section>
  );
}
