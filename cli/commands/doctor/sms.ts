import { smsSettingOf } from '#domain/messages/templates/template';
import { TEMPLATES } from '#domain/messages/templates/templates';
import type { Config } from '#platform/config';
import { type Finding, ok, warning } from './finding.js';

/** Only the settings. A test alert shows whether MSG91 takes the key. */
export function checkSms({ sms, paid }: Config): Finding[] {
  if (!sms) return [ok('Off')];
  if (sms === 'inbox') return [ok("Goes to the demo's pretend phone")];
  const unset = TEMPLATES.filter((each) => 'sms' in each && !sms.templates[each.name]);
  const doubts = [
    unset.length > 0 &&
      `These are not set, so their messages go by no SMS: ${unset.map(smsSettingOf).join(', ')}`,
    !paid.smsReports &&
      'MSG91_WEBHOOK_SECRET is not set, so an SMS that never arrives still counts as sent',
  ];
  return [
    ok(`On, with ${paid.templates.sms.length} templates. Send a test from Alerts to try the key`),
    ...doubts.filter((doubt) => doubt !== false).map(warning),
  ];
}
