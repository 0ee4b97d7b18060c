import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Form } from '../../../components/form';
import { fieldErrors } from '../../../lib/api-error';
import { bindForm, type BoundForm } from '../sign-in/bound-form';
import type { Values } from '../sign-up/sign-up-values';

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

  function edit(change: Values): void {
    setEdits((before) => ({ ...before, ...change }));
    if (saving.isError) saving.reset();
  }

  return (
    <Form onSubmit={() => saving.mutate(edits)}>
      <fieldset disabled={saving.isPending} className="flex min-w-0 flex-col gap-4">
        {children(bindForm({ ...saved, ...edits }, fieldErrors(saving.error), edit))}
        <Failure error={saving.error} unexplained={t('Your changes were not saved')} />
        <Button type="submit" busy={saving.isPending} className="sm:self-start">
          {t('Save Changes')}
        </Button>
      </fieldset>
    </Form>
  );
}
