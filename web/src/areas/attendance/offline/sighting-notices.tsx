import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import type { UnsentBatch } from './device';
import { RefusedActions } from './refused-actions';
import { describeQueued, reasonFor } from './sighting-words';
import { labelsOf, waitingTitle } from './unsent';

/** One notice, however many ticks wait. It names the children who were not seen. */
export function WaitingSightings({ batches }: { batches: UnsentBatch[] }): ReactElement {
  const urgent = batches.flatMap((batch) =>
    batch.sightings
      .filter(({ kind }) => kind === 'not-seen')
      .map((each) => <li key={each.id}>{describeQueued(batch, each)}</li>),
  );
  return (
    <Notice tone="warn" icon={CloudOff} title={waitingTitle(batches)}>
      <ul className="font-semibold">{urgent}</ul>
      {t(
        'Kept on this device, to go by itself when there is a signal: {{titles}}. If a child may be missing, tell the office now.',
        { titles: labelsOf(batches).join('; ') },
      )}
    </Notice>
  );
}

export function RefusedSightings({ batch }: { batch: UnsentBatch }): ReactElement {
  const { title, sightings, step, outcome } = batch;
  const isWhole = step !== undefined || outcome?.reasons?.roll !== undefined;
  const listed = sightings.filter(({ byName }) => byName || !isWhole);
  return (
    <Notice
      tone="danger"
      title={t('Not saved: {{title}}', { title })}
      action={<RefusedActions unsent={batch} />}
    >
      {step && <p className="font-bold">{step.label}</p>}
      {isWhole && <p>{reasonFor(batch)}</p>}
      <ul className="my-1">
        {listed.map((each) => (
          <li key={each.id}>
            <b>{describeQueued(batch, each)}.</b> {!isWhole && reasonFor(batch, each)}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
