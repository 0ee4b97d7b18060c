import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { PrintSheet } from '../../../components/print-sheet';
import { useReply } from '../../../lib/queries';
import { useSchool } from '../../school/settings/queries';
import { RecordSheet } from './record-sheet';
import { MUSTERS_PATH } from './running';

export default function RecordPage(): ReactElement {
  const { musterId: id = '' } = useParams();
  const query = useReply(['day', 'muster-record', id], 'GET /musters/:id', { params: { id } });
  const school = useSchool();
  const failure = t('The muster could not be loaded');
  return (
    <Page
      title={t('Muster record')}
      back={<BackLink to={MUSTERS_PATH} label={t('Past musters')} />}
    >
      <Loaded query={query} failure={failure}>
        {(record) =>
          record.endedAt ? (
            <Loaded query={school} failure={failure}>
              {(loaded) => (
                <PrintSheet>
                  <RecordSheet record={record} school={loaded} />
                </PrintSheet>
              )}
            </Loaded>
          ) : (
            <Notice tone="warn">{t('Its record can be printed once it has ended.')}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
