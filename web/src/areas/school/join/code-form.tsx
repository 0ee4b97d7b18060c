import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { formatCode, readCode } from './code';

interface Props {
  /** The code that was refused, kept so that one wrong letter can be mended. */
  tried: string;
  error: string | undefined;
  onSubmit: (code: string) => void;
}

const CODE_LENGTH = 32;

export function CodeForm({ tried, error, onSubmit }: Props): ReactElement {
  const [typed, setTyped] = useState(formatCode(tried));
  const [fault, setFault] = useState<string>();

  function submit(): void {
    const code = readCode(typed);
    if (code.length === CODE_LENGTH) onSubmit(code);
    else
      setFault(
        t('A code has {{needed}} letters and digits, and this has {{count}}.', {
          needed: CODE_LENGTH,
          count: code.length,
        }),
      );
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
        error={fault}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setFault(undefined);
        }}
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
