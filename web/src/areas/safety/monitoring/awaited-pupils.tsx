import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { AwaitedPupil } from '#contracts/safety/arrivals';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { SteadyButton } from '../../../components/steady-button';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { useReply } from '../../../lib/queries';
import { refetchStale } from '../../../lib/query-client';
import { formatTime } from '../../../lib/time';
import { postSightings, useUnsentSightings } from '../../attendance/offline/post-sightings';

/** Asks about the pupils who came after being saved absent. With none, it shows nothing. */
export function AwaitedPupils({ school }: { school: SchoolView }): ReactElement | null {
  const { data } = useReply(['day', 'awaited', school.today], 'GET /monitoring/awaited');
  const unsent = useUnsentSightings();
  const pupils = data?.items.filter(
    ({ studentId, at }) =>
      !unsent.some((each) => each.studentId === studentId && each.observedAt > Date.parse(at)),
  );
  if (!pupils?.length) return null;
  return (
    <Section
      card
      title={t('Came after the register')}
      lead={t('Have they reached class? With no answer in 15 minutes, a search starts.')}
    >
      <ul className="-my-2 divide-y divide-line">
        {pupils.map((pupil, index) => (
          // A row that moves up is made anew, so that a second tap does not answer for the next child.
          <Question key={`${pupil.studentId} ${index}`} pupil={pupil} school={school} />
        ))}
      </ul>
    </Section>
  );
}

type Answer = 'seen' | 'late' | 'not-seen';

function useAnswer({ studentId, name }: AwaitedPupil, date: string) {
  return useMutation({
    mutationFn: async (answer: Answer) => {
      if (answer === 'late') {
        await api('POST /students/:id/attendance/:date/corrections', {
          params: { id: studentId, date },
          body: { status: 'late', reason: 'Arrived late', endsSearch: true },
        });
        return 'sent';
      }
      const posted = await postSightings({
        title: t('Came after the register'),
        isUrgent: true,
        names: { [studentId]: name },
        sightings: [{ studentId, kind: answer }],
      });
      if (posted.state === 'refused') throw new Error(posted.reason);
      return posted.state;
    },
    onSuccess: async (state, answer) => {
      if (state === 'waiting')
        toast.warning(t('Kept on this phone. Nobody knows until it has a signal.'));
      else if (answer === 'late') toast.success(t('{{name}} is marked late', { name }));
      else if (answer === 'seen') toast.success(t('Recorded that {{name}} was seen', { name }));
      await refetchStale('issues', 'attendance');
    },
    onError: toastFailure(t('Your answer was not saved')),
  });
}

function Question({ pupil, school }: { pupil: AwaitedPupil; school: SchoolView }): ReactElement {
  const { name, className, bus, isMissing } = pupil;
  const answer = useAnswer(pupil, school.today);
  const time = formatTime(pupil.at, school.timeZone);
  const came = bus
    ? t('Came on {{bus}} at {{time}}', { bus, time })
    : t('Came through the gate at {{time}}', { time });
  const button = (kind: Answer, label: string, variant: 'primary' | 'secondary'): ReactElement => (
    <SteadyButton
      variant={variant}
      className="flex-auto max-sm:px-2"
      busy={answer.isPending && answer.variables === kind}
      disabled={answer.isPending}
      onClick={() => answer.mutate(kind)}
    >
      <span className="sr-only">{name}:</span> {label}
    </SteadyButton>
  );
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <p className="min-w-0 flex-1 basis-56 leading-snug">
        <b className="block font-semibold wrap-anywhere">{name}</b>{' '}
        <span className="block text-sm text-muted">
          {className} · {came}
        </span>{' '}
        {isMissing && (
          <span className="block text-sm font-semibold text-danger-700">
            {t('Missing. Saying that they are here ends the search.')}
          </span>
        )}
      </p>
      <div className="flex gap-2 max-sm:w-full">
        {button('late', t('Here, mark late'), 'primary')}
        {button('seen', t('Here'), 'secondary')}
        {button('not-seen', t('Not seen'), 'secondary')}
      </div>
    </li>
  );
}
