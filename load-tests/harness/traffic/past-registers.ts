import { addDays } from '#domain/days';
import type { RegistersSettings } from '../../k6/protocol.js';
import type { Rig } from '../rig/rig.js';
import { CLASSES_A_SCHOOL, idOf, PUPILS_A_CLASS, range } from '../seed/people.js';
import { PAST_DAYS } from '../seed/schools.js';
import { queuesEmpty } from '../verify/queues.js';
import { Calls, type Mark } from './calls.js';
import { Journal, type Reply } from './journal.js';
import { prepareK6 } from './k6.js';

export const CLIENTS = 8;

/** First saves of one school's registers of 40, with 2 absent, through one past day after another. */
export class PastRegisters {
  readonly replies: Reply[] = [];
  private readonly days: string[];
  private readonly classes: (RegistersSettings['classes'][number] & { marks: Mark[] })[];

  constructor(
    private readonly rig: Rig,
    today: string,
  ) {
    const make = new Calls(rig.jwtSecret, today);
    this.days = range(PAST_DAYS, -PAST_DAYS).map((n) => addDays(today, n));
    this.classes = range(CLASSES_A_SCHOOL).map((n) => ({
      id: idOf('class', n),
      ...make.register(n, (pupil) => pupil % PUPILS_A_CLASS < 2),
    }));
  }

  /** Registers a second, from the first request until the worker has nothing left to do. */
  async round(seconds: number): Promise<number> {
    const { rig, days } = this;
    const classes = this.classes.map(({ id, token, body }) => ({ id, token, body }));
    const first = this.replies.reduce((next, { call }) => Math.max(next, call + 1), 0);
    const settings = { apiUrl: rig.apiUrl, clients: CLIENTS, seconds, first, days, classes };
    const { command, journalFile } = prepareK6(rig, { settings });
    const endedAt = await rig.meter.during(async () => {
      await rig.supervisor.run(command('registers'));
      await queuesEmpty(rig.db, { everyMs: 20 });
      return Date.now();
    });
    const { replies } = new Journal(journalFile).catchUp();
    for (const reply of replies) this.replies.push(reply);
    const startedAt = replies.reduce((least, { sentAt }) => Math.min(least, sentAt), endedAt);
    return (replies.filter(({ status }) => status === 200).length / (endedAt - startedAt)) * 1000;
  }

  acknowledged(): Mark[] {
    return this.replies.flatMap(({ call, status }) => {
      const date = this.days[Math.floor(call / CLASSES_A_SCHOOL)] ?? '';
      const { marks = [] } = this.classes[call % CLASSES_A_SCHOOL] ?? {};
      return status === 200 ? marks.map((mark) => ({ ...mark, date })) : [];
    });
  }
}
