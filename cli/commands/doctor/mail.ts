import { createTransport } from 'nodemailer';
import type { Config } from '#platform/config';
import { SMTP_TIMEOUTS } from '#platform/smtp';
import { reasonOf } from '../refusal.js';
import { failed, type Finding, ok } from './finding.js';

export async function checkMail(config: Config, to?: string): Promise<Finding[]> {
  const transport = createTransport({ url: config.smtpUrl, ...SMTP_TIMEOUTS });
  try {
    await transport.verify();
  } catch (error) {
    return [failed(`Cannot use SMTP_URL: ${reasonOf(error)}`)];
  }
  if (!to) return [ok('The server answers. To send a test mail, add --mail <address>')];

  try {
    await transport.sendMail({
      from: config.mailFrom,
      to: { name: '', address: to },
      subject: 'A test mail from Haazir',
      text: `\`haazir doctor\` sent this for ${config.publicUrl}. If it landed in spam, so would alerts.`,
    });
    return [ok(`The server accepted a test mail from ${config.mailFrom} to ${to}`)];
  } catch (error) {
    return [failed(`The server refused a test mail to ${to}: ${reasonOf(error)}`)];
  }
}
