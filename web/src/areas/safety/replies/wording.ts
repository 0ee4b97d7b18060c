import {
  CircleHelp,
  GitCompareArrows,
  type LucideIcon,
  Search,
  ShieldCheck,
  Siren,
} from 'lucide-react';
import type { Standing } from '#domain/safety/reply-standing';
import { SOFT } from '../../../components/tones';

export const LOOKS: Record<Standing['state'], { icon: LucideIcon; colours: string }> = {
  safe: { icon: ShieldCheck, colours: SOFT.good },
  checking: { icon: Search, colours: SOFT.info },
  missing: { icon: Siren, colours: 'bg-danger-700 text-white' },
  unexplained: { icon: CircleHelp, colours: SOFT.warn },
  mismatch: { icon: GitCompareArrows, colours: SOFT.warn },
};
