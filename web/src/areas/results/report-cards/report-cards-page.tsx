import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { type Language, t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { EmptyState } from '../../../components/empty-state';
import { Page } from '../../../components/page';
import { SheetLanguage, useSheetLanguage } from '../../../components/sheet-language';
import { classChoices } from '../../school/settings/class-names';
import { WithSchool } from '../../school/settings/with-school';
import { CardSheets } from './card-sheets';
import { useReportCards } from './queries';
import { periodOf, useChoices } from './use-choices';
import { chosenClass } from './with-results';

export default function ReportCardsPage(): ReactElement {
  const [choices] = useChoices();
  return (
    <Page title={t('Report cards')} lead={t('One A4 page for each pupil.')}>
      <WithSchool>
        {({ classes, school }) => {
          const chosen = chosenClass(classes, choices.class);
          return chosen ? (
            <OfClass classes={classes} classId={chosen.id} usual={school.contactLanguage} />
          ) : (
            <EmptyState icon={FileText} title={t('No report card')}>
              {t('Report cards appear here once you have a class with pupils.')}
            </EmptyState>
          );
        }}
      </WithSchool>
    </Page>
  );
}

interface Props {
  classes: ClassView[];
  classId: string;
  usual: Language;
}

function OfClass({ classes, classId, usual }: Props): ReactElement {
  const sheet = useSheetLanguage(usual);
  const [choices, choose] = useChoices();
  const { pupil = '' } = choices;
  const period = periodOf(choices);
  const ofClass = useReportCards('class', classId, period);
  // Asked for by itself, since a pupil who has left is no longer among the class's cards.
  const shown = useReportCards(pupil ? 'pupil' : 'class', pupil || classId, period);
  const names = new Map(
    [...(ofClass.data?.cards ?? []), ...(shown.data?.cards ?? [])].map((card) => [
      card.studentId,
      [card.rollNo, card.name].filter(Boolean).join('. '),
    ]),
  );
  return (
    <SheetLanguage value={sheet.language}>
      <CardSheets query={shown}>
        <OneOf
          label={t('Class')}
          choices={classChoices(classes)}
          value={classId}
          onChange={(id) => choose({ class: id, pupil: '' })}
        />
        <OneOf
          label={t('Pupil')}
          choices={[
            { value: '', label: t('Whole class') },
            ...[...names].map(([value, label]) => ({ value, label })),
          ]}
          value={pupil}
          onChange={(id) => choose({ class: classId, pupil: id })}
        />
        {sheet.picker}
      </CardSheets>
    </SheetLanguage>
  );
}
