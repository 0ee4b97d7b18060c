import { Mail, QrCode } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Slip } from '#contracts/school/families';
import type { Reply } from '#contracts/routes';
import { plural, t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { OneOf } from '../../../components/choices';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { ROSTER_PATH } from '../roster/paths';
import { classChoices } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { MailDialog, SlipsDialog } from './invitation-dialogs';

const Slips = lazy(() => import('./slips'));

type Mailed = Reply<'POST /guardian-invitations'>;

export function InviteFamilies({ school, classes }: SchoolAndClasses): ReactElement {
  const [classId, setClassId] = useState('');
  const [asking, setAsking] = useState<'mail' | 'slips' | null>(null);
  const [mailed, setMailed] = useState<Mailed | null>(null);
  const [slips, setSlips] = useState<Slip[] | null>(null);
  const choices = classChoices(classes.filter(({ studentCount }) => studentCount > 0));

  if (!school.approved) {
    return (
      <Notice tone="warn">
        {t('You can invite families as soon as the Haazir admin has approved your school.')}
      </Notice>
    );
  }
  if (classes.length === 0) {
    return (
      <Notice
        tone="info"
        action={<ButtonLink to={ROSTER_PATH}>{t('Go to the roster')}</ButtonLink>}
      >
        {t('Invitations are made from your roster, so add your pupils first.')}
      </Notice>
    );
  }
  const asked = {
    whom: classId ? { classId } : {},
    name: choices.find(({ value }) => value === classId)?.label ?? t('the whole school'),
    onClose: () => setAsking(null),
  };
  return (
    <>
      <div className="grid grid-cols-1 items-end gap-2 lg:grid-cols-3">
        <OneOf
          label={t('Families of')}
          choices={[{ value: '', label: t('The whole school') }, ...choices]}
          value={classId}
          onChange={(chosen) => {
            setClassId(chosen);
            setMailed(null);
          }}
        />
        <Button icon={Mail} onClick={() => setAsking('mail')}>
          {t('Invite by mail')}
        </Button>
        <Button variant="secondary" icon={QrCode} onClick={() => setAsking('slips')}>
          {t('Make slips to print')}
        </Button>
      </div>
      {mailed && <MailedNotice {...mailed} />}
      {slips?.length === 0 && (
        <Notice tone="good">
          {t('No slips are needed: each of those pupils has a parent linked.')}
        </Notice>
      )}
      {slips && slips.length > 0 && (
        <Suspense fallback={<Skeleton rows={2} />}>
          <Slips slips={slips} schoolName={school.name} />
        </Suspense>
      )}
      {asking === 'mail' && <MailDialog {...asked} onDone={setMailed} />}
      {asking === 'slips' && <SlipsDialog {...asked} onDone={setSlips} />}
    </>
  );
}

function MailedNotice({ sent, alreadyLinked, noAddress, recentlyInvited }: Mailed): ReactElement {
  return (
    <Notice
      tone={sent > 0 ? 'good' : 'info'}
      title={
        sent > 0
          ? plural('{{count}} invitation on the way', '{{count}} invitations on the way', sent)
          : t('Nobody new to invite by mail')
      }
    >
      {noAddress > 0 && (
        <p>
          {plural(
            '{{count}} pupil has no email on record. Send a slip home.',
            '{{count}} pupils have no email on record. Send a slip home.',
            noAddress,
          )}
        </p>
      )}
      {recentlyInvited > 0 && (
        <p>
          {plural(
            '{{count}} guardian was already invited in the last day.',
            '{{count}} guardians were already invited in the last day.',
            recentlyInvited,
          )}
        </p>
      )}
      {alreadyLinked > 0 && (
        <p>
          {plural(
            '{{count}} pupil has a parent linked already.',
            '{{count}} pupils have a parent linked already.',
            alreadyLinked,
          )}
        </p>
      )}
    </Notice>
  );
}
