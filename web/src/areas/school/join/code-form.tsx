import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { useSite } from '../../../lib/site';
import { formatCode, LONG_CODE_LENGTH, readCode, SHORT_CODE_LENGTH } from './code';

interface Props {
  /** The code that was refused, kept so that one wrong letter can be mended. */
  tried: string;
  error: string | undefined;
  onSubmit: (code: string) => void;
}

export function CodeForm({ tried, error, onSubmit }: Props): ReactElement {
  const form = useFields({ typed: formatCode(tried) });
  const isShort = Boolean(useSite().data?.codes);

  function submit(): void {
    const code = readCode(form.values.typed);
    // A slip may have been printed before codes by mobile were set up, or since.
    if ([SHORT_CODE_LENGTH, LONG_CODE_LENGTH].includes(code.length)) onSubmit(code);
    else
      form.setFaults({
        typed: t('A code has {{needed}} letters and digits, and this has {{count}}.', {
          needed:
            isShort && code.length < 2 * SHORT_CODE_LENGTH ? SHORT_CODE_LENGTH : LONG_CODE_LENGTH,
          count: code.length,
        }),
      });
  }

  return (
    <Form onSubmit={submit}>
      {error && <Notice tone="danger">{error}</Notice>}
      <TextField
        label={t('Invitation code')}
        hint={
          isShort
            ? t('Spaces and capitals do not matter.')
            : t('Eight groups of four. Spaces and capitals do not matter.')
        }
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        {...form.bind('typed')}
      />
      <Button type="submit">{t('Continue')}</Button>
      <p className="text-center text-muted">
        {t('Already joined?')}{' '}
        <Link to="/login" className="link">
          {t('Sign in')}
        </Link>
      </p>
    </Form>
  );
}
