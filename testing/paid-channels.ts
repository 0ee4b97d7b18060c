import { MORNING, startApp } from './app.js';
import { startProviders } from './providers.js';
import { createSchool } from './school.js';
import { MSG91_WEBHOOK_SECRET, startWhatsApp, webhooksOf } from './whatsapp.js';

/** The product with WhatsApp, SMS and both their webhooks on, and one school that the tests share. */
export function usePaidChannels() {
  const rig = {};
  beforeAll(async () => {
    const [sms, meta] = await Promise.all([startProviders(), startWhatsApp(['en', 'hi'])]);
    const more = {
      SMS_TEMPLATE_RELEASED: 't-released',
      SMS_TEMPLATE_NEWS: 't-news',
      SMS_TEMPLATE_MUSTER: 't-muster',
      SMS_TEMPLATE_TEST: 't-test,hi:t-test-hi',
    };
    const app = await startApp({ env: { ...sms.env, ...meta.env, ...more, MSG91_WEBHOOK_SECRET } });
    const school = await createSchool(app);
    Object.assign(rig, { app, sms, meta, school, hooks: webhooksOf(app) });
  });
  // Or earlier tests' ladders would run again whenever a later test moved the clock.
  beforeEach(async () => {
    const { app } = rig;
    await app.db.query(`delete from outbox where state = 'pending'`, []);
    await app.db.query(
      'update issue set accounted_for = true, parent_resolved = true, school_resolved = true',
      [],
    );
    await app.db.query(`update school set morning_due_at = '9999-01-01'`, []);
    app.clock.set(MORNING);
  });
  afterAll(async () => {
    await Promise.all([rig.sms.stop(), rig.meta.stop()]);
    await rig.app.stop();
  });

  /** A signed-in parent whose number on the roster has agreed to WhatsApp, unless `agreed` is false. */
  rig.family = async ({ agreed = true, ...options } = {}) => {
    const { app, school, meta, sms } = rig;
    const { head } = school;
    const { pupil, parent } = await school.addFamily(options);
    const settings = await parent.must(
      'PATCH',
      '/account/alerts',
      agreed ? { whatsapp: true } : {},
    );
    const [phone] = settings.numbers;
    const issue = async () => {
      await app.settled();
      const { items } = await head.must('GET', `/issues?studentId=${pupil.id}`);
      return head.must('GET', `/issues/${items[0].id}`);
    };
    return {
      ...{ pupil, parent, phone, issue },
      timeline: async () => (await issue()).timeline.map(({ text }) => text),
      whatsapp: async () => (await app.settled(), meta.to(phone)),
      texts: async () => (await app.settled(), sms.textsTo(phone).map(({ template }) => template)),
      async goMissing() {
        await parent.mark(pupil, 'present');
        await head.mark(pupil, 'absent');
      },
      /** Marked absent with no word from home. The family's first step is then due. */
      async beAbsent() {
        await head.mark(pupil, 'absent');
        await app.settled();
        app.clock.advance(300);
      },
    };
  };
  return rig;
}
