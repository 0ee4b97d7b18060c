import { DoorOpen, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { className } from '#domain/grades';
import { plural, t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { useList } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { listed } from '../../../lib/words';
import { type SchoolAndClasses, WithSchool } from '../settings/with-school';
import { InviteDialog } from './invite-dialog';
import { PendingInvitations } from './pending-invitations';
import { StaffList } from './staff-list';
import { Substitutes } from './substitutes';
import { GATE_PATH } from '../../../lib/paths';

const MOST_NAMED = 6;

export default function StaffPage(): ReactElement {
  return <WithSchool>{(loaded) => <Staff {...loaded} />}</WithSchool>;
}

function Staff({ school, classes }: SchoolAndClasses): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const query = useList(['school', 'staff'], 'GET /staff');
  const [inviting, setInviting] = useState(false);
  const untaught = classes.filter((each) => each.studentCount > 0 && each.teachers.length === 0);
  const invite = (
    <Button icon={UserPlus} className="max-sm:w-full" onClick={() => setInviting(true)}>
      {t('Invite a colleague')}
    </Button>
  );
  return (
    <Page
      title={t('Staff')}
      lead={
        isHead
          ? t('Everyone signs in as themselves')
          : t('The head invites staff and assigns classes')
      }
      aside={isHead && invite}
    >
      {untaught.length > 0 && (
        <Notice tone="info">
          {t("No teacher for {{classes}}. The head gets a teacher's alerts until there is one.", {
            classes:
              untaught.length > MOST_NAMED
                ? plural('{{count}} class', '{{count}} classes', untaught.length)
                : listed(untaught.map(className)),
          })}
        </Notice>
      )}
      <Loaded query={query} failure={t('Failed to load the staff')} rows={5}>
        {(staff) => (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:gap-6">
            <StaffList staff={staff} classes={classes} />
            <div className="flex min-w-0 flex-col gap-4 lg:gap-6">
              {isHead && <PendingInvitations school={school} classes={classes} />}
              <Substitutes school={school} classes={classes} staff={staff} />
              {!school.usesGate && (
                <ButtonLink to={GATE_PATH} variant="quiet" icon={DoorOpen}>
                  {t('Set up gate passes')}
                </ButtonLink>
              )}
            </div>
          </div>
        )}
      </Loaded>
      {inviting && <InviteDialog classes={classes} onClose={() => setInviting(false)} />}
    </Page>
  );
}
