import { Siren } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { AlertSettings } from '#contracts/messages/choices';
import { TICKED_CHANNELS } from '#domain/messages/channels';
import { plural, t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page, Section } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { listed } from '../../../lib/words';
import { CHANNEL_NAMES } from './channel-names';
import { ChannelOff } from './channel-off';
import { ChoiceBox } from './choice-box';
import { MobileForm } from './mobile-form';
import { PushSwitch } from './push-switch';
import { useAlertSettings, useChoose } from './queries';
import { TestAlert } from './test-alert';
import { TestCall } from './test-call';
import { WhatsAppBox } from './whatsapp-box';

export default function AlertSettingsPage(): ReactElement {
  const query = useAlertSettings();
  const { mutate } = useChoose();
  // This page asks all that the first sign-in's card does.
  const unasked = query.data?.asked === false;
  useEffect(() => {
    if (unasked) mutate({ asked: true });
  }, [unasked, mutate]);

  return (
    <Page title={t('Alerts')} lead={t('How Haazir reaches you')}>
      <Notice tone="brand" icon={Siren} title={t('Missing-child alerts cannot be switched off')}>
        {t(
          'They and their all-clear go by every channel that can reach you, whatever you choose below.',
        )}
      </Notice>
      <Loaded query={query} failure={t('Failed to load your alert settings')} rows={4}>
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
      <Section
        card
        title={t('Push on this device')}
        lead={t('Reaches you even when Haazir is closed')}
      >
        <PushSwitch />
      </Section>
      <Section card title={t('Text messages')} lead={t('Reach you with no internet')}>
        <MobileForm settings={settings} />
      </Section>
      <Section card title={t('Check that it works')} lead={t('The test goes to you alone')}>
        <TestAlert settings={settings} />
      </Section>
      {settings.callNumbers.length > 0 && <TestCall numbers={settings.callNumbers} />}
    </div>
  );
}

function Choices({ settings }: { settings: AlertSettings }): ReactElement {
  const { user } = useSession();
  const { smsIsOn, numbers, devices } = settings;
  const isParent = user?.userType === 'parent';
  const off = TICKED_CHANNELS.filter(
    (channel) => channel !== 'whatsapp' && !settings[channel] && (channel !== 'sms' || smsIsOn),
  );
  const isMute = !(settings.mail && user?.email) && !(settings.push && devices > 0);
  return (
    <div className="flex flex-col gap-4 lg:gap-6">
      <Section card title={t('Channels')} lead={t('For everything but a missing child')}>
        {user?.email ? (
          <ChoiceBox
            name="mail"
            label={t('Email')}
            hint={t('To {{address}}', { address: user.email })}
            settings={settings}
          />
        ) : (
          <ChannelOff name={t('Email')} why={t('No email address')} />
        )}
        <WhatsAppBox settings={settings} />
        {smsIsOn ? (
          <ChoiceBox
            name="sms"
            label={t('SMS')}
            hint={
              numbers.length > 0
                ? t('To {{address}}', { address: listed(numbers) })
                : t('No mobile number is saved')
            }
            settings={settings}
          />
        ) : (
          <ChannelOff name={t('SMS')} why={t('Not set up on this service')} />
        )}
        <ChoiceBox
          name="push"
          label={t('Push')}
          hint={
            devices > 0
              ? plural('To {{count}} device', 'To {{count}} devices', devices)
              : t('No device has push on yet')
          }
          settings={settings}
        />
        {off.length > 0 && (
          <Notice
            tone="warn"
            title={t('Off: {{channels}}', {
              channels: listed(off.map((channel) => CHANNEL_NAMES[channel])),
            })}
          >
            {t(
              'Absences, closures, warnings and marks will not come that way. A missing child and mail about your account still do.',
            )}
          </Notice>
        )}
      </Section>
      {isParent && (
        <Section
          card
          title={t('From the school')}
          lead={
            isMute && !settings.whatsapp
              ? t('None of these can come until Email or Push is on')
              : t('By email and push, if they are ticked above')
          }
        >
          <ChoiceBox
            name="reminder"
            label={t('Morning reminder')}
            hint={t('Half an hour before the bell, if you have not marked your child')}
            settings={settings}
          />
          {settings.whatsapp && (
            <ChoiceBox
              name="question"
              label={t('Morning question on WhatsApp')}
              hint={t('At the same time, with two buttons that mark the day')}
              settings={settings}
            />
          )}
          <ChoiceBox
            name="arrival"
            label={t('Arrival notice')}
            hint={t('When the school marks your child in')}
            settings={settings}
          />
          <ChoiceBox
            name="handovers"
            label={t('Every handover')}
            hint={t(
              'When staff take your child in or send them home. An early release is always told.',
            )}
            settings={settings}
          />
          <ChoiceBox
            name="progress"
            label={t('Daily progress update')}
            hint={
              user.email
                ? t("An email about your child's day at school")
                : t('Comes by email, so add one under My Details')
            }
            settings={settings}
          />
          {/* These two govern mail alone. Unticked, they would seem to stop a WhatsApp or an SMS. */}
          {user.email && (
            <>
              <ChoiceBox
                name="notices"
                label={t('Notices from the school')}
                hint={t('An email of each notice')}
                settings={settings}
              />
              <ChoiceBox
                name="closures"
                label={t('Holidays and closures')}
                hint={t('An email when the school closes, or opens after all')}
                settings={settings}
              />
            </>
          )}
        </Section>
      )}
    </div>
  );
}
