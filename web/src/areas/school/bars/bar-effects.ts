import { t } from '#domain/language';

export function barEffects(name: string): string {
  return t(
    'They lose all access to {{name}} at once, and are not told. Their leave notes from today, and collectors whom they proposed, are cancelled.',
    { name },
  );
}
