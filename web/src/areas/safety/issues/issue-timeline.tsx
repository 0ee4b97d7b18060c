import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Field } from '../../../components/field';
import { Form } from '../../../components/form';
import { Loaded } from '../../../components/loaded';
import { Timeline } from '../../../components/timeline';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { useIssue } from './queries';

interface Props {
  issue: IssueView;
  timeZone: string;
  takesNotes: boolean;
}

export function IssueTimeline({ issue: { id, date }, timeZone, takesNotes }: Props): ReactElement {
  const [text, setText] = useState('');
  const note = useMutation({
    mutationFn: () => api('POST /issues/:id/notes', { params: { id }, body: { text } }),
    onSuccess: async () => {
      setText('');
      await refetchStale('issues');
    },
  });
  return (
    <>
      <Loaded query={useIssue(id)} failure={t('Failed to load attendance issues')} rows={1}>
        {({ timeline }) => <Timeline entries={timeline} timeZone={timeZone} day={date} />}
      </Loaded>
      {takesNotes && (
        <Form browserChecks onSubmit={() => note.mutate()}>
          <Field
            label={t('Add a note')}
            hint={t('Both the family and the school read notes. A note sends no alert.')}
            error={note.error?.message}
          >
            {(control) => (
              <div className="flex gap-2">
                <input
                  className="control"
                  maxLength={500}
                  autoComplete="off"
                  value={text}
                  onChange={(event) => setText(event.target.value)}
                  {...control}
                />
                <Button
                  type="submit"
                  variant="secondary"
                  className="shrink-0"
                  busy={note.isPending}
                  disabled={!text.trim()}
                >
                  {t('Add')}
                </Button>
              </div>
            )}
          </Field>
        </Form>
      )}
    </>
  );
}
