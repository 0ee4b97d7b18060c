import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IssueKind } from '#domain/issue-kinds';
import type { Step } from '#domain/ladder-steps';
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
}

function Steps({ steps }: { steps: Step[] }): ReactElement {
  if (steps.length === 0) {
    return (
      <Notice tone="warn">
        {t('No steps: these show on the dashboards, and send no message.')}
      </Notice>
    );
  }
  return (
    <ol aria-label={t('Steps')} className="divide-y divide-line">
      {steps.map(({ afterSeconds, to }) => (
        <li key={afterSeconds} className="flex items-baseline gap-2 py-2">
          <span className="w-28 shrink-0 font-semibold md:w-40">{whenOf(afterSeconds)}</span>
          <span className="flex flex-wrap gap-1.5">
            {to.map((audience) => (
              <Badge key={audience} tone="brand">
                {AUDIENCE_LABELS[audience]}
              </Badge>
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function LadderCard({ kind, steps, editable }: Props): ReactElement {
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
        <LadderForm kind={kind} steps={steps} onClose={() => setEditing(false)} />
      ) : (
        <Steps steps={steps} />
      )}
    </Section>
  );
}
