import { ShieldPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { CollectorList } from './collector-list';
import { useCollectors } from './queries';
import { SafetyCard } from './safety-card';

interface Props {
  pupil: StudentDetail;
  manages: boolean;
}

/** Two cards of a pupil's page. A school that uses none of this gets only the button that opens them. */
export function PupilCustody({ pupil, manages }: Props): ReactElement | null {
  const { id } = pupil;
  const safety = useReply(['roster', 'safety', id], 'GET /students/:id/safety', { params: { id } });
  const adults = useCollectors(id);
  const [isOpen, setOpen] = useState(false);
  const hasAny = Boolean(adults.data?.inUse) || Object.values(safety.data ?? {}).some(Boolean);
  // The cards stay when their last note is cleared.
  if (hasAny && !isOpen) setOpen(true);

  if (!isOpen && !safety.error) {
    if (!manages || safety.isPending || adults.isPending) return null;
    return (
      <Button variant="secondary" icon={ShieldPlus} onClick={() => setOpen(true)}>
        {t('Add a photo, safety notes or collectors')}
      </Button>
    );
  }
  return (
    <>
      <Loaded query={safety} failure={t('Failed to load the safety notes')} rows={2}>
        {(loaded) => <SafetyCard pupil={pupil} safety={loaded} manages={manages} />}
      </Loaded>
      <Section card title={t('Who may collect')}>
        <Loaded query={adults} failure={t('Failed to load who may collect')} rows={2}>
          {(loaded) => (
            <CollectorList pupil={pupil} adults={loaded} viewer={manages ? 'office' : 'teacher'} />
          )}
        </Loaded>
      </Section>
    </>
  );
}
