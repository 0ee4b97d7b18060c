import { CircleHelp, GitCompareArrows, type LucideIcon, ShieldCheck, Siren } from 'lucide-react';
import type { ReplyPage } from '#contracts/alerts';
import { t } from '#domain/language';
import { SOFT } from '../../components/tones';

interface Standing {
  icon: LucideIcon;
  colours: string;
  title: string;
  /** What the family should do. */
  advice: string;
  /** Introduces the answers, where they are not the first thing to do. */
  otherwise?: string;
}

export function standingOf({ studentName: name, kind, accountedFor }: ReplyPage): Standing {
  if (accountedFor) {
    return {
      icon: ShieldCheck,
      colours: SOFT.good,
      title: t('{{name}} is accounted for', { name }),
      advice: t('The alerts have stopped. There is nothing more you need to do.'),
      otherwise: t('Tapped by mistake? If {{name}} should be at school, say so now.', { name }),
    };
  }
  if (kind === 'missing') {
    return {
      icon: Siren,
      colours: 'bg-danger-700 text-white',
      title: t('{{name}} is not accounted for', { name }),
      advice: t(
        "If {{name}} left for school and you do not know where they are, ring the school now and keep your phone near. The school's staff have been alerted.",
        { name },
      ),
      otherwise: t('Found {{name}}, or tapped by mistake? Only if you are sure, end the alarm:', {
        name,
      }),
    };
  }
  if (kind === 'unexplained') {
    return {
      icon: CircleHelp,
      colours: SOFT.warn,
      title: t('Do you know where {{name}} is?', { name }),
      advice: t(
        'One tap tells the school. If {{name}} left for school, its staff are alerted at once.',
        { name },
      ),
    };
  }
  return {
    icon: GitCompareArrows,
    colours: SOFT.warn,
    title: t('The marks for {{name}} differ', { name }),
    advice: t("If the school's mark is the wrong one, please ring the school."),
  };
}

/** A description may open with the sentence that heads the card, in either language's full stop. */
export function withoutTitle(description: string, title: string): string {
  return description.replace(`${title}. `, '').replace(`${title}। `, '');
}
