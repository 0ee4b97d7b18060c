import { type ReactElement, useState } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import type { Safety } from '#contracts/school/safety-notes';
import { t } from '#domain/language';
import type { WayHome } from '#domain/school/custody';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { DialogButton } from '../../../components/dialog-button';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { ParagraphField } from '../../../components/paragraph-field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { EditButton } from '../pupils/edit-button';
import { ClassWayHomeDialog } from './class-way-home';
import { Photo } from './photo';
import { PhotoButton } from './photo-button';
import { ReadNoteButton } from './read-note-button';
import { WAY_HOME_CHOICES, WAY_HOME_NAMES } from './ways-home';

interface Props {
  pupil: StudentDetail;
  safety: Safety;
}

export function SafetyCard({ pupil, safety, manages }: Props & { manages: boolean }): ReactElement {
  const [editing, setEditing] = useState(false);
  const { photoId, wayHome, medicalNote, custodyNote, isUnread } = safety;
  const edit = manages && (
    <EditButton label={t('Edit safety notes and way home')} onClick={() => setEditing(true)} />
  );
  return (
    <Section card title={t('Safety')} aside={edit}>
      <div className="flex items-center gap-4">
        {manages ? (
          <PhotoButton of="students" id={pupil.id} name={pupil.name} photoId={photoId} />
        ) : (
          <Photo id={photoId} name={pupil.name} size="md" />
        )}
        <div className="min-w-0">
          <Fact label={t('Way home')} text={wayHome ? WAY_HOME_NAMES[wayHome] : t('Not set')} />
          {manages && (
            <DialogButton
              variant="quiet"
              className="-mb-2 -ml-4 text-sm"
              label={t('Set for a whole class')}
            >
              {(close) => <ClassWayHomeDialog pupil={pupil} onClose={close} />}
            </DialogButton>
          )}
        </div>
      </div>
      {medicalNote && <Fact label={t('Medical note')} text={medicalNote} />}
      {custodyNote && <Fact label={t('Custody note')} text={custodyNote} />}
      {!medicalNote && !custodyNote && (
        <p className="text-muted">{t('No medical or custody note.')}</p>
      )}
      {custodyNote && isUnread && (
        <Notice
          tone="warn"
          action={manages && <ReadNoteButton studentId={pupil.id} note={custodyNote} />}
        >
          {t('Until the office has read this custody note, the gate says “Ask the office”.')}
        </Notice>
      )}
      {editing && <SafetyDialog pupil={pupil} safety={safety} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function Fact({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <dl className="leading-snug">
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-semibold wrap-anywhere whitespace-pre-line">{text}</dd>
    </dl>
  );
}

function SafetyDialog({ pupil, safety, onClose }: Props & { onClose: () => void }): ReactElement {
  const form = useFields<{ wayHome: WayHome | ''; medicalNote: string; custodyNote: string }>({
    wayHome: safety.wayHome ?? '',
    medicalNote: safety.medicalNote ?? '',
    custodyNote: safety.custodyNote ?? '',
  });
  const save = useSave(
    ['roster'],
    // Only what was edited, so that a colleague's or an import's change to the rest is kept.
    () => api('PATCH /students/:id/safety', { params: { id: pupil.id }, body: form.changes }),
    t('Details saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Safety of {{name}}', { name: pupil.name })}
      description={t("Only the head, the office and the class's teachers can read these notes.")}
      action={t('Save details')}
      mutation={save}
      fields={['medicalNote', 'custodyNote']}
      onClose={onClose}
    >
      <OneOf<WayHome | ''>
        label={t('Way home')}
        choices={[{ value: '', label: t('Not set') }, ...WAY_HOME_CHOICES]}
        {...form.bind('wayHome')}
      />
      <ParagraphField
        label={t('Medical note')}
        hint={t('What an adult must know in an emergency, such as an allergy')}
        rows={3}
        {...form.bind('medicalNote', save.error)}
      />
      <ParagraphField
        label={t('Custody note')}
        hint={t('A note stops nobody. To keep an adult away, bar them.')}
        rows={3}
        {...form.bind('custodyNote', save.error)}
      />
    </ActionDialog>
  );
}
