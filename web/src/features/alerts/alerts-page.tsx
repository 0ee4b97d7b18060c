import { Siren } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { AlertSettings } from '#contracts/alerts';
import { Badge } from '../../components/badge';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { useSession } from '../../lib/session';
import { counted } from '../../lib/words';
import { ChoiceBox } from './choice-box';
import { MobileForm } from './mobile-form';
import { PushSwitch } from './push-switch';
import { useAlertSettings, useChoose } from './queries';
import { TestAlert } from './test-alert';

export function AlertsPage(): ReactElement {
  const query = useAlertSettings();
  const { mutate } = useChoose();
  // This page asks all that the first sign-in's card does.
  const unasked = query.data?.asked === false;
  useEffect(() => {
    if (unasked) mutate({ asked: true });
  }, [unasked, mutate]);

  return (
    <Page title="Alerts" lead="How Haazir reaches you">
      <Notice tone="brand" icon={Siren} title="Missing-child alerts cannot be switched off">
        They and their all-clear go by every channel that can reach you, whatever you choose below.
      </Notice>
      <Loaded query={query} failure="Failed to load your alert settings" rows={4}>
        {(settings) => (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
            <Reach settings={settings} />
            <Choices settings={settings} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Reach({ settings }: { settings: AlertSettings }): ReactElement {
  return (
    <div className="flex flex-col gap-4 lg:gap-6">
      <Section card title="Push on this device" lead="Reaches you even when Haazir is closed">
        <PushSwitch />
      </Section>
      <Section card title="Text messages" lead="Reach you with no internet">
        <MobileForm settings={settings} />
      </Section>
      <Section card title="Check that it works" lead="The test goes to you alone">
        <TestAlert settings={settings} />
      </Section>
    </div>
  );
}

function Choices({ settings }: { settings: AlertSettings }): ReactElement {
  const { user } = useSession();
  const { smsIsOn, phone, devices } = settings;
  const isParent = user?.userType === 'parent';
  const noNumber = isParent
    ? 'To the number that the school holds'
    : 'You have saved no number yet';
  return (
    <div className="flex flex-col gap-4 lg:gap-6">
      <Section card title="Channels" lead="For everything but a missing child">
        <ChoiceBox
          name="mail"
          label="Email"
          hint={`To ${user?.email ?? 'you'}`}
          settings={settings}
        />
        {smsIsOn ? (
          <ChoiceBox
            name="sms"
            label="SMS"
            hint={phone ? `To ${phone}, for unexplained absences` : noNumber}
            settings={settings}
          />
        ) : (
          <p className="flex items-center justify-between gap-3 rounded-xl border border-line bg-paper p-3 leading-snug">
            <span>
              <span className="block font-semibold">SMS</span>{' '}
              <span className="text-sm text-muted">Not set up on this service</span>
            </span>{' '}
            <Badge tone="neutral">Off</Badge>
          </p>
        )}
        <ChoiceBox
          name="push"
          label="Push"
          hint={devices > 0 ? `To ${counted(devices, 'device')}` : 'No device has push on yet'}
          settings={settings}
        />
      </Section>
      {isParent && (
        <Section card title="Every school day" lead="By email and push, if they are ticked above">
          <ChoiceBox
            name="reminder"
            label="Morning reminder"
            hint="Half an hour before the bell, if you have not marked your child"
            settings={settings}
          />
          <ChoiceBox
            name="arrival"
            label="Arrival notice"
            hint="When the school marks your child in"
            settings={settings}
          />
        </Section>
      )}
    </div>
  );
}
