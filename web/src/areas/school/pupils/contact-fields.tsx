import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { MOST_CONTACTS } from '#domain/school/contacts';
import { Button, IconButton } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { listed } from '../../../lib/words';
import { LANGUAGE_CHOICES } from '../families/language-choices';
import { type ContactDraft, type ContactErrors, draftOf } from './contact-drafts';

const LANGUAGES = [{ value: '', label: t('As the school has set') } as const, ...LANGUAGE_CHOICES];

interface Props {
  drafts: ContactDraft[];
  errors: Map<number, ContactErrors>;
  onChange: (drafts: ContactDraft[]) => void;
}

export function ContactFields({ drafts, errors, onChange }: Props): ReactElement {
  return (
    <>
      {drafts.map((draft, index) => {
        const { key, saved } = draft;
        const title = t('Contact {{number}}', { number: index + 1 });
        const others = drafts.toSpliced(index, 1);
        const error = errors.get(key);
        const edit = (part: Partial<ContactDraft>): void =>
          onChange(drafts.with(index, { ...draft, ...part }));
        const bind = (field: keyof ContactErrors) => ({
          autoComplete: 'off',
          error: error?.[field],
          value: draft[field],
          onChange: (text: string) => edit({ [field]: text }),
        });
        return (
          <fieldset
            key={key}
            aria-label={title}
            className="min-w-0 rounded-2xl border border-line bg-paper px-3 pt-1 pb-2"
          >
            <div className="-mr-2 flex items-center">
              <span className="flex-1 font-bold">{title}</span>
              {drafts.length > 1 && (
                <>
                  <IconButton
                    icon={ArrowUp}
                    label={t('Call earlier')}
                    disabled={index === 0}
                    onClick={() => onChange(others.toSpliced(index - 1, 0, draft))}
                  />
                  <IconButton
                    icon={ArrowDown}
                    label={t('Call later')}
                    disabled={index === others.length}
                    onClick={() => onChange(others.toSpliced(index + 1, 0, draft))}
                  />
                </>
              )}
              <IconButton icon={Trash2} label={t('Remove')} onClick={() => onChange(others)} />
            </div>
            {saved && saved.siblings.length > 0 && (
              <p className="mb-2 text-sm leading-snug text-warn-700">
                {t(
                  'Shared with {{siblings}}. A new name, phone or email applies to them too; removing the contact here does not.',
                  { siblings: listed(saved.siblings) },
                )}
              </p>
            )}
            <div className="grid grid-cols-1 gap-x-3 gap-y-2 sm:grid-cols-2">
              <TextField label={t('Name')} maxLength={100} {...bind('name')} />
              <TextField
                type="tel"
                label={t('Phone')}
                hint={
                  saved?.linkedByMobile
                    ? t("Changing this number ends this parent's access.")
                    : undefined
                }
                {...bind('phone')}
              />
              <TextField
                label={t('Email')}
                inputMode="email"
                autoCapitalize="none"
                hint={
                  saved?.linked && !saved.linkedByMobile
                    ? t("Changing this email, or removing the contact, ends this parent's access.")
                    : undefined
                }
                {...bind('email')}
              />
              <OneOf
                label={t('Language of messages')}
                hint={
                  saved?.linked ? t('A parent with an account can choose their own.') : undefined
                }
                choices={LANGUAGES}
                value={draft.language ?? ''}
                onChange={(chosen) => edit({ language: chosen || null })}
              />
            </div>
            <label className="mt-1 flex min-h-11 items-center gap-2.5 leading-tight">
              <Checkbox
                checked={draft.kind === 'emergency'}
                onChange={(checked) => edit({ kind: checked ? 'emergency' : 'guardian' })}
              />
              {t('Emergency contact only, not a guardian')}
            </label>
            <label className="flex min-h-11 items-center gap-2.5 leading-tight">
              <Checkbox checked={draft.barred} onChange={(barred) => edit({ barred })} />
              {t('Barred from this pupil')}
            </label>
          </fieldset>
        );
      })}
      {drafts.length < MOST_CONTACTS && (
        <Button variant="quiet" icon={Plus} onClick={() => onChange([...drafts, draftOf()])}>
          {t('Add a contact')}
        </Button>
      )}
    </>
  );
}
