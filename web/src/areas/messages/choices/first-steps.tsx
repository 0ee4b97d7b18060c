import type { ReactElement } from 'react';
import type { AlertSettings } from '#contracts/messages/choices';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Section } from '../../../components/page';
import { MobileForm } from './mobile-form';
import { PushSwitch } from './push-switch';
import { TestAlert } from './test-alert';
import { WhatsAppBox } from './whatsapp-box';

interface Props {
  settings: AlertSettings;
  onDone: () => void;
}

export default function FirstSteps({ settings, onDone }: Props): ReactElement {
  return (
    // The button that opened this is gone, so the keyboard's place moves here.
    <div ref={takeFocus} tabIndex={-1} className="outline-none">
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-3 xl:gap-8">
        <Section title={t('1. Allow push')} lead={t('Reaches you even when Haazir is closed')}>
          <PushSwitch />
        </Section>
        <Section title={t('2. Check your number')} lead={t('For text messages')}>
          <MobileForm settings={settings} />
          {settings.whatsappIsOn && <WhatsAppBox settings={settings} />}
        </Section>
        <Section title={t('3. Try it')} lead={t('The test goes to you alone')}>
          <TestAlert settings={settings} />
        </Section>
      </div>
      <div className="mt-4 flex items-center justify-between gap-3 border-t border-line pt-3">
        <p className="text-sm leading-snug text-muted">
          {t('Change these any time under Alerts, in the account menu.')}
        </p>
        <Button className="shrink-0" onClick={onDone}>
          {t('Done')}
        </Button>
      </div>
    </div>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
