import type { FileFormat } from '#contracts/files';
import type { PupilReach } from '#contracts/school/circulars';
import { dayIn, wallClock } from '#domain/days';
import { t } from '#domain/language';
import { answerWord, reasonWord, standingWord } from '#domain/school/reach-words';
import type { Sql } from '#platform/sql';
import { type Column, writeListing, type WrittenFile } from '../../files/download.js';
import type { StaffCaller } from '../../http/caller.js';
import { findNotice } from './circulars.policy.js';
import { readReach } from './read-reach.js';
import { findRehearsal, readRehearsed } from './rehearsals.js';

export async function exportReach(
  sql: Sql,
  caller: StaffCaller,
  { of, id, format }: { of: 'notice' | 'rehearsal'; id: string; format: FileFormat },
): Promise<WrittenFile> {
  const { circular, scope } = await (of === 'notice' ? findNotice : findRehearsal)(sql, caller, id);
  const { timeZone } = scope.school;
  const each = <Item>(items: Item[], word: (item: Item) => string): string =>
    items.map(word).join('; ');
  const moment = (at: string): string => {
    const { day, time } = wallClock(new Date(at), timeZone);
    return `${day} ${time}`;
  };
  const columns: Column<PupilReach>[] = [
    { header: t('Class'), width: 10, value: ({ className }) => className },
    { header: t('Name'), width: 28, value: ({ name }) => name },
    {
      header: t('Family'),
      width: 8,
      numberFormat: 'General',
      value: ({ family }) => String(family),
    },
    { header: t('How far it got'), width: 22, value: ({ standing }) => standingWord(standing) },
    { header: t('What is wrong'), width: 40, value: ({ reasons }) => each(reasons, reasonWord) },
    {
      header: t('Their answer'),
      width: 14,
      value: ({ answers }) => each(answers, ({ answer }) => answerWord(answer)),
    },
    {
      header: t('Answered by'),
      width: 24,
      value: ({ answers }) => each(answers, ({ by }) => by ?? t('A guardian')),
    },
    {
      header: t('Answered at'),
      width: 18,
      value: ({ answers }) => each(answers, ({ at }) => moment(at)),
    },
    {
      header: t('Numbers to ring'),
      width: 48,
      value: ({ guardians }) =>
        each(guardians, ({ name, phone }) => [name, phone].filter(Boolean).join(' ')),
    },
  ];
  return writeListing(
    {
      name: `${of}-${dayIn(circular.createdAt, timeZone)}`,
      sheet: of === 'notice' ? t('Notice') : t('Rehearsal'),
      pinned: 2,
      columns,
      items: await (of === 'notice' ? readReach : readRehearsed)(sql, circular, scope),
    },
    format,
  );
}
