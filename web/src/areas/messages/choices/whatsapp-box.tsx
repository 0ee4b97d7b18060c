import type { ReactElement } from 'react';
import type { AlertSettings } from '#contracts/messages/choices';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { useSite } from '../../../lib/site';
import { listed } from '../../../lib/words';
import { ChannelOff } from './channel-off';
import { ChoiceBox } from './choice-box';
import { useChoose } from './queries';

export function numbersThat(
  standing: AlertSettings['optIns'][number]['standing'],
  { optIns }: AlertSettings,
): string[] {
  return optIns.filter((each) => each.standing === standing).map(({ number }) => number);
}

export function WhatsAppBox({ settings }: { settings: AlertSettings }): ReactElement {
  const codesAreOn = Boolean(useSite().data?.codes);
  const { whatsappIsOn, phone, numbers, optIns } = settings;
  if (!whatsappIsOn) return <ChannelOff name="WhatsApp" why={t('Not set up on this service')} />;
  const isOnlyTyped =
    phone && numbers.includes(phone) && !optIns.some(({ number }) => number === phone);
  if (!isOnlyTyped) return <Consent settings={settings} />;
  const why = t('{{phone}} is not verified, so it gets no WhatsApp', { phone });
  return (
    <>
      {optIns.length === 0 ? (
        <ChannelOff name="WhatsApp" why={why} />
      ) : (
        <>
          <Consent settings={settings} />
          <Notice tone="info">{why}</Notice>
        </>
      )}
      {codesAreOn && (
        <ButtonLink to="/account" variant="secondary">
          {t('Verify your mobile')}
        </ButtonLink>
      )}
    </>
  );
}

/** The tick is the person's consent, so its words say what they agree to. */
function Consent({ settings }: { settings: AlertSettings }): ReactElement {
  const choose = useChoose();
  const [agreed, unasked, stopped] = [
    numbersThat('agreed', settings),
    numbersThat('not-asked', settings),
    numbersThat('stopped', settings),
  ];
  const toStart = t('STOP was sent from {{numbers}}. To undo it, send START in the same chat.', {
    numbers: listed(stopped),
  });
  if (agreed.length + unasked.length === 0) {
    const why = stopped.length > 0 ? toStart : t('No mobile number is saved');
    return <ChannelOff name="WhatsApp" why={why} />;
  }
  return (
    <>
      <ChoiceBox
        name="whatsapp"
        label="WhatsApp"
        hint={t("I agree to get the school's messages from Haazir on {{numbers}}", {
          numbers: listed(settings.whatsapp ? agreed : [...agreed, ...unasked]),
        })}
        settings={settings}
      />
      {settings.whatsapp && unasked.length > 0 && (
        <Button
          variant="secondary"
          busy={choose.isPending}
          onClick={() => choose.mutate({ whatsapp: true })}
        >
          {t('Use WhatsApp on {{numbers}} too', { numbers: listed(unasked) })}
        </Button>
      )}
      {stopped.length > 0 && <Notice tone="warn">{toStart}</Notice>}
    </>
  );
}
