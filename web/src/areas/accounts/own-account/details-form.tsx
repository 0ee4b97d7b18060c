import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Form } from '../../../components/form';
import { type Fields, useFields } from '../../../components/use-fields';
import { BLANK, type Values } from '../sign-up/sign-up-values';

interface Props {
  saved: Partial<Values>;
  /** Given only what was edited, so that a change made elsewhere meanwhile is kept. */
  save: (edits: Partial<Values>) => Promise<void>;
  children: (form: Fields<Values>) => ReactNode;
}

export function DetailsForm({ saved, save, children }: Props): ReactElement {
  const form = useFields(
    { ...BLANK, ...saved },
    {
      followsStart: true,
      onEdit() {
        if (saving.isError) saving.reset();
      },
    },
  );
  const saving: UseMutationResult<void, Error, Partial<Values>> = useMutation({
    mutationFn: save,
    onSuccess: () => {
      form.reset();
      toast.success(t('Details saved'));
    },
  });

  return (
    <Form onSubmit={() => saving.mutate(form.changes)}>
      <fieldset disabled={saving.isPending} className="flex min-w-0 flex-col gap-4">
        {children({ ...form, bind: (name) => form.bind(name, saving.error) })}
        <Failure error={saving.error} unexplained={t('Your changes were not saved')} />
        <Button type="submit" busy={saving.isPending} className="sm:self-start">
          {t('Save Changes')}
        </Button>
      </fieldset>
    </Form>
  );
}
