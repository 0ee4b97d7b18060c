import { addDays, weekdayOf } from '#domain/days';
import type { Tx } from '#platform/sql';
import type { Member } from '../../school/circulars/audience.js';
import { type Outcome, storePastCircular } from '../../school/circulars/past-circulars.js';
import { DEMO } from './school.js';

const FROM_THE_HEAD = {
  ...{ schoolId: DEMO.schoolId, authorId: DEMO.headId, author: DEMO.headName },
  audience: { kind: 'school' },
} as const;

/** The same few families are out of reach each time, and the demo parent never is. */
function outcomeOf(
  { studentId, family }: Member,
  answers: (turn: number) => Outcome['answer'],
): Outcome {
  const turn = studentId === DEMO.childId ? 1 : family;
  if (turn % 97 === 0) return { standing: 'left', reasons: ['number-refused'] };
  if (turn % 131 === 0) return { standing: 'left', reasons: ['not-delivered'] };
  return { standing: 'delivered', answer: answers(turn) };
}

/** A rehearsal and a notice with invented results, so that their screens have something to show. */
export async function addPastNotices(tx: Tx, today: string): Promise<void> {
  const when = (daysAgo: number): { at: Date; today: string } => {
    const day = addDays(today, -daysAgo);
    const date = weekdayOf(day) === 0 ? addDays(day, -1) : day;
    return { at: new Date(`${date}T11:00+05:30`), today };
  };
  const rehearsal = { ...FROM_THE_HEAD, kind: 'rehearsal', asks: 'seen' } as const;
  await storePastCircular(tx, rehearsal, when(12), (member) =>
    outcomeOf(member, (turn) =>
      turn % 59 === 0
        ? undefined
        : { answer: 'seen', afterMinutes: turn % 83 === 0 ? 25 : 1 + (turn % 4) },
    ),
  );

  const notice = {
    ...({ ...FROM_THE_HEAD, kind: 'notice', asks: 'yes-no' } as const),
    text: 'A doctor will check eyes and teeth at school this term, free of charge. May your child be seen?',
    translations: {
      hi: 'इस सत्र में डॉक्टर स्कूल में आँखों और दाँतों की मुफ़्त जाँच करेंगे। क्या आपके बच्चे की जाँच की जा सकती है?',
    },
  };
  await storePastCircular(tx, notice, when(5), (member) =>
    outcomeOf(member, (turn) =>
      turn % 11 === 0 ? undefined : { answer: turn % 23 === 0 ? 'no' : 'yes', afterMinutes: 40 },
    ),
  );
}
