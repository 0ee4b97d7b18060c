import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import type { Instance } from './instance.js';

export function welcome({ host, settings }: Instance): string {
  const { parent, school, teacher, guard, attendant, admin } = DEMO_ACCOUNTS;
  const lines = [
    settings.privateInbox && `Pretend phone  ${settings.publicUrl}/demo/inbox`,
    settings.demo && `Demo parent    ${parent.email}  ${parent.password}`,
    settings.demo && `Demo school    ${school.email}  ${school.password}`,
    settings.demo && `Demo teacher   ${teacher.email}  ${teacher.password}`,
    settings.demo && `Demo guard     ${guard.email}  ${guard.password}`,
    settings.demo && `Demo attendant ${attendant.email}  ${attendant.password}`,
    settings.demo && `Demo admin     ${admin.email}  ${admin.password}  (at /admin)`,
    `Data and logs  ${host.dataFolder}`,
  ].flatMap((line) => (line ? `  ${line}` : []));
  return `\nHaazir is running at ${settings.publicUrl}\n\n${lines.join('\n')}\n\nCtrl-C stops it.`;
}
