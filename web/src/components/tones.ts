export type Tone = 'neutral' | 'brand' | 'good' | 'warn' | 'danger' | 'info';

export const SOFT: Record<Tone, string> = {
  neutral: 'border-line bg-wash text-muted',
  brand: 'border-brand-200 bg-brand-50 text-brand-700',
  good: 'border-good-200 bg-good-50 text-good-700',
  warn: 'border-warn-200 bg-warn-50 text-warn-700',
  danger: 'border-danger-200 bg-danger-50 text-danger-700',
  info: 'border-info-200 bg-info-50 text-info-700',
};

export const SOLID: Record<Tone, string> = {
  neutral: 'bg-muted text-white',
  brand: 'bg-brand-700 text-white',
  good: 'bg-good-500 text-white',
  warn: 'bg-warn-500 text-ink',
  danger: 'bg-danger-500 text-white',
  info: 'bg-info-500 text-white',
};
