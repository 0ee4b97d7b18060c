import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IssueKind } from '#domain/issue-kinds';
import { DEFAULT_LADDERS } from '#domain/safety/ladder';
import type { Step } from '#domain/ladder-steps';
import { AUDIENCES } from '#domain/audiences';
import { t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { SomeOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import {
  draftOf,
  type DraftStep,
  ladderFault,
  MOST_MINUTES,
  MOST_STEPS,
  stepsFrom,
  timeFault,
  withAnotherStep,
} from './draft';
import { RingChoice } from './ring-choice';
import { AUDIENCE_LABELS } from './wording';

const CHOICES = AUDIENCES.map((value) => ({ value, label: AUDIENCE_LABELS[value] }));

interface Props {
  kind: IssueKind;
  steps: Step[];
  voiceIsOn: boolean;
  onClose: () => void;
}

export function LadderForm({ kind, steps, voiceIsOn, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(() => draftOf(steps));
  const [tried, setTried] = useState(false);
  const fault = ladderFault(kind, draft);
  const save = useSave(
    ['school'],
    () => api('PATCH /school/settings', { body: { ladder: { [kind]: stepsFrom(draft) } } }),
    t('Ladder saved'),
    onClose,
  );
  const change = (step: DraftStep, changed: Partial<DraftStep>): void =>
    setDraft(draft.map((each) => (each === step ? { ...each, ...changed } : each)));
  const refusal = (tried ? fault : undefined) ?? save.error?.message;

  function submit(): void {
    setTried(true);
    if (!fault) save.mutate();
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-3">
      {draft.map((step, index) => (
        <div
          key={step.key}
          role="group"
          aria-label={t('Step {{number}}', { number: index + 1 })}
          className="relative grid grid-cols-1 gap-3 rounded-xl border border-line p-3 lg:grid-cols-[7rem_1fr] lg:pr-12"
        >
          <div className="w-28">
            <TextField
              label={t('After minutes')}
              type="number"
              inputMode="decimal"
              min={0}
              max={MOST_MINUTES}
              step="any"
              error={tried ? timeFault(step, draft) : undefined}
              value={step.minutes}
              onChange={(minutes) => change(step, { minutes })}
            />
          </div>
          <SomeOf
            label={t('Tell')}
            hint={step.to.length === 0 ? t('Choose at least one.') : undefined}
            choices={CHOICES}
            value={step.to}
            onChange={(to) => change(step, { to })}
          />
          {voiceIsOn && (
            <RingChoice kind={kind} step={step} onChange={(ring) => change(step, { ring })} />
          )}
          <IconButton
            icon={Trash2}
            label={t('Remove step {{number}}', { number: index + 1 })}
            className="absolute top-9 right-1 text-muted"
            onClick={() => setDraft(draft.filter((each) => each !== step))}
          />
        </div>
      ))}
      {draft.length === 0 && kind !== 'missing' && (
        <Notice tone="warn">{t('With no steps, nobody is sent a message about these.')}</Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          icon={Plus}
          disabled={draft.length >= MOST_STEPS}
          onClick={() => setDraft(withAnotherStep(draft))}
        >
          {t('Add a step')}
        </Button>
        <Button
          variant="quiet"
          icon={RotateCcw}
          onClick={() => setDraft(draftOf(DEFAULT_LADDERS[kind]))}
        >
          {t('Restore the defaults')}
        </Button>
      </div>
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      <div className="flex flex-wrap items-center justify-end gap-2 border-t border-line pt-3">
        <p className="flex-auto text-sm text-muted">
          {t('Saving also changes issues that are open now.')}
        </p>
        <Button variant="secondary" onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button type="submit" busy={save.isPending}>
          {t('Save ladder')}
        </Button>
      </div>
    </Form>
  );
}
