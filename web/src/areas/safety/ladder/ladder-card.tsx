import { Pencil, PhoneCall } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IssueKind } from '#domain/issue-kinds';
import { rungBy, type Step } from '#domain/ladder-steps';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { LadderForm } from './ladder-form';
import { AUDIENCE_LABELS, KIND_WORDS, whenOf } from './wording';

interface Props {
  kind: IssueKind;
  steps: Step[];
  editable: boolean;
  voiceIsOn: boolean;
}

function Steps({ kind, steps, voiceIsOn }: Omit<Props, 'editable'>): ReactElement {
  if (steps.length === 0) {
    return (
      <Notice tone="warn">
        {t('No steps: these show on the dashboards, and send no message.')}
      </Notice>
    );
  }
  return (
    <ol aria-label={t('Steps')} className="divide-y divide-line">
      {steps.map((step) => (
        <li
          key={step.afterSeconds}
          className="flex flex-col gap-1 py-2 sm:flex-row sm:items-baseline sm:gap-2"
        >
          <span className="shrink-0 font-semibold sm:w-40">{whenOf(step.afterSeconds)}</span>
          <span className="flex flex-wrap gap-1.5">
            {step.to.map((audience) => {
              const whom = AUDIENCE_LABELS[audience];
              const isRung = voiceIsOn && rungBy(step, kind).includes(audience);
              return (
                <Badge key={audience} tone="brand" icon={isRung ? PhoneCall : undefined}>
                  {isRung ? t('{{whom}}, with a call', { whom }) : whom}
                </Badge>
              );
            })}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function LadderCard({ kind, steps, editable, voiceIsOn }: Props): ReactElement {
  const [editing, setEditing] = useState(false);
  const { title, lead, rule } = KIND_WORDS[kind];
  return (
    <Section
      card
      title={title}
      lead={lead}
      aside={
        editable && (
          <Button
            variant="secondary"
            icon={Pencil}
            className="shrink-0 self-start"
            aria-expanded={editing}
            onClick={() => setEditing(true)}
          >
            {t('Edit')}
          </Button>
        )
      }
    >
      {rule && <Notice tone="brand">{rule}</Notice>}
      {editable && editing ? (
        <LadderForm
          kind={kind}
          steps={steps}
          voiceIsOn={voiceIsOn}
          onClose={() => setEditing(false)}
        />
      ) : (
        <Steps kind={kind} steps={steps} voiceIsOn={voiceIsOn} />
      )}
    </Section>
  );
}
