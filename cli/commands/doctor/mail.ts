import { createTransport } from 'nodemailer';
import type { Config } from '#platform/config';
import { smtpOptions } from '#platform/smtp';
import { reasonOf } from '#platform/process/refusal';
import { failed, type Finding, ok, warning } from './finding.js';

export async function checkMail(config: Config, to?: string): Promise<Finding[]> {
  // Somebody is waiting at a terminal, and a test mail that goes twice does no harm.
  const transport = createTransport({ ...smtpOptions(config), socketTimeout: 30_000 });
  try {
    await transport.verify();
  } catch (error) {
    const lacksTls = (error as { command?: string }).command === 'STARTTLS';
    const advice = lacksTls ? '. A password goes only over TLS: use STARTTLS, or smtps://' : '';
    return [failed(`Cannot use SMTP_URL: ${reasonOf(error)}${advice}`)];
  }
  if (!to) return [ok('The server answers. To send a test mail, add --mail <address>')];

  const sendFrom = (from: string, subject: string, stake: string): Promise<unknown> =>
    transport.sendMail({
      from,
      to: { name: '', address: to },
      subject,
      text: `\`haazir doctor\` sent this for ${config.publicUrl}. If it landed in spam, so would ${stake}.`,
    });
  const accepted = (from: string): Finding =>
    ok(`The server accepted a test mail from ${from} to ${to}`);
  try {
    await sendFrom(config.mailFrom, 'A test mail from Haazir', 'alerts');
  } catch (error) {
    return [failed(`The server refused a test mail to ${to}: ${reasonOf(error)}`)];
  }

  const { sender, isChosen } = config.optionalMailFrom;
  try {
    await sendFrom(sender, "A test of Haazir's optional mail", 'closures and reminders');
    return [accepted(config.mailFrom), accepted(sender)];
  } catch (error) {
    const refusal = `The server refused a test mail from ${sender}: ${reasonOf(error)}`;
    return [
      accepted(config.mailFrom),
      isChosen ? failed(refusal) : warning(`${refusal}. Set OPTIONAL_MAIL_FROM`),
    ];
  }
}
