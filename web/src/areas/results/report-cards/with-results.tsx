import type { ReactElement, ReactNode } from 'react';
import type { ClassResults } from '#contracts/results/report-cards';
import type { ClassView } from '#contracts/school/roster';
import { academicYearName } from '#domain/school/academic-year';
import { t } from '#domain/language';
import { groupByName } from '#domain/results/results';
import { OneOf } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { cx } from '../../../lib/cx';
import { classChoices } from '../../school/settings/class-names';
import type { SchoolAndClasses } from '../../school/settings/with-school';
import { useClassResults } from './queries';
import type { Choices } from './use-choices';

interface Props extends SchoolAndClasses {
  chosen: ClassView;
  examId?: string;
  onChoose: (changes: Choices) => void;
  children: (results: ClassResults) => ReactNode;
}

/** The class that was asked for, or else the first with pupils. */
export function chosenClass(classes: ClassView[], id?: string | null): ClassView | undefined {
  return (
    classes.find((each) => each.id === id) ??
    classes.find(({ studentCount }) => studentCount > 0) ??
    classes[0]
  );
}

/** A choice of class and sitting, above whatever shows their results. */
export function WithResults(props: Props): ReactElement {
  const { school, classes, chosen, examId, onChoose, children } = props;
  const query = useClassResults(chosen.id, examId);
  const { sittings = [], exams = [] } = query.data ?? {};
  const shown = sittings.find((sitting) => exams.some((each) => each.examId === sitting.examId));
  const manyYears = groupByName(sittings, ({ year }) => [year]).length > 1;
  const choices = sittings.map(({ examId: value, exam, term, year }) => ({
    value,
    label: [exam, term]
      .concat(manyYears ? academicYearName(year, school.yearStartMonth) : [])
      .join(' · '),
  }));
  return (
    <>
      <div className="grid max-w-xl grid-cols-[8rem_minmax(0,1fr)] gap-2">
        <OneOf
          label={t('Class')}
          choices={classChoices(classes)}
          value={chosen.id}
          onChange={(id) => onChoose({ class: id, exam: undefined })}
        />
        {shown && (
          <OneOf
            label={t('Exam')}
            choices={choices}
            value={choices.find(({ value }) => value === examId)?.value ?? shown.examId}
            onChange={(exam) => onChoose({ class: chosen.id, exam })}
          />
        )}
      </div>
      <div
        aria-busy={query.isPlaceholderData}
        className={cx('flex flex-col gap-[inherit]', query.isPlaceholderData && 'opacity-50')}
      >
        <Loaded query={query} failure={t('Failed to load the results')}>
          {children}
        </Loaded>
      </div>
    </>
  );
}
