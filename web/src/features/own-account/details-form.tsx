import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { Failure } from '../../components/failure';
import { fieldErrors } from '../../lib/api-error';
import type { BoundForm, Values } from '../accounts/sign-up-values';

interface Props {
  saved: Values;
  /** Given only what was edited, so that a change made elsewhere meanwhile is kept. */
  save: (edits: Values) => Promise<void>;
  children: (form: BoundForm) => ReactNode;
}

export function DetailsForm({ saved, save, children }: Props): ReactElement {
  const [edits, setEdits] = useState<Values>({});
  const saving = useMutation({
    mutationFn: save,
    onSuccess: () => {
      setEdits({});
      toast.success(t('Details saved'));
    },
  });
  const values = { ...saved, ...edits };
  const errors = fieldErrors(saving.error);

  function edit(change: Values): void {
    setEdits((before) => ({ ...before, ...change }));
    if (saving.isError) saving.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    saving.mutate(edits);
  }

  return (
    <form noValidate onSubmit={submit}>
      <fieldset disabled={saving.isPending} className="flex min-w-0 flex-col gap-4">
        {children({
          values,
          edit,
          bind: (name) => ({
            value: values[name] ?? '',
            error: errors[name],
            required: true,
            onChange: (value) => edit({ [name]: value }),
          }),
        })}
        <Failure error={saving.error} unexplained={t('Your changes were not saved')} />
        <Button type="submit" busy={saving.isPending} className="sm:self-start">
          {t('Save Changes')}
        </Button>
      </fieldset>
    </form>
  );
}
