import { type ReactElement, useState } from 'react';
import type { AlertSettings } from '#contracts/messages/choices';
import type { AlertChoices } from '#domain/messages/channels';
import { CheckField } from '../../../components/check-field';
import { useChoose } from './queries';

interface Props {
  name: keyof AlertChoices;
  label: string;
  hint: string;
  settings: AlertSettings;
}

/** Saves as it is ticked, and goes back if that fails. */
export function ChoiceBox({ name, settings, ...words }: Props): ReactElement {
  const choose = useChoose();
  const [unsaved, setUnsaved] = useState<boolean | null>(null);
  function change(checked: boolean): void {
    setUnsaved(checked);
    choose.mutate({ [name]: checked }, { onSettled: () => setUnsaved(null) });
  }
  return <CheckField {...words} value={unsaved ?? settings[name]} onChange={change} />;
}
