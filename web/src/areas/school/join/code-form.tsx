import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { formatCode, readCode } from './code';

interface Props {
  /** The code that was refused, kept so that one wrong letter can be mended. */
  tried: string;
  error: string | undefined;
  onSubmit: (code: string) => void;
}

const CODE_LENGTH = 32;

export function CodeForm({ tried, error, onSubmit }: Props): ReactElement {
  const form = useFields({ typed: formatCode(tried) });

  function submit(): void {
    const code = readCode(form.values.typed);
    if (code.length === CODE_LENGTH) onSubmit(code);
    else
      form.setFaults({
        typed: t('A code has {{needed}} letters and digits, and this has {{count}}.', {
          needed: CODE_LENGTH,
          count: code.length,
        }),
      });
  }

  return (
    <Form onSubmit={submit}>
      {error && <Notice tone="danger">{error}</Notice>}
      <TextField
        label={t('Invitation code')}
        hint={t('Eight groups of four. Spaces and capitals do not matter.')}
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
