import { type ReactElement, useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { Helplines } from '../issues/helplines';
import { pupilsOf, useDirectory } from './directory';
import { PupilPicker } from './pupil-picker';
import { Report } from './report';

export default function ReportMissingPage(): ReactElement {
  const directory = useDirectory();
  return (
    <div className="mx-auto max-w-2xl">
      <Page title={t('Report missing')}>
        <Loaded
          query={directory}
          failure={t('The pupils could not be loaded. Tell the office now.')}
        >
          {(loaded) => <Steps directory={loaded} />}
        </Loaded>
        {directory.error && !directory.data && <Helplines />}
      </Page>
    </div>
  );
}

function Steps({ directory }: { directory: Directory }): ReactElement {
  const id = useSearchParams()[0].get('pupil');
  const pupils = useMemo(() => pupilsOf(directory), [directory]);
  const pupil = pupils.find((each) => each.id === id);
  if (pupil) return <Report key={pupil.id} pupil={pupil} school={directory.school} />;
  return (
    <>
      {id && <Notice tone="warn">{t("That pupil is not on today's list.")}</Notice>}
      <PupilPicker pupils={pupils} classNames={directory.classes.map(({ name }) => name)} />
    </>
  );
}
