import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { cx } from '../lib/cx';

const VARIANTS = {
  primary: 'border-transparent bg-brand-700 text-white hover:bg-brand-900',
  secondary: 'border-brand-200 bg-white text-brand-700 hover:bg-brand-50',
  quiet: 'border-transparent text-brand-700 hover:bg-brand-50',
  danger: 'border-transparent bg-danger-700 text-white hover:bg-danger-500',
  alarm: 'border-danger-200 bg-white text-danger-700 hover:bg-danger-50',
  accent: 'border-transparent bg-marigold text-ink hover:bg-warn-200',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
}

export function buttonClass(variant: Look['variant'] = 'primary', className?: string): string {
  return cx(
    'inline-flex min-h-11 items-center justify-center gap-2 rounded-xl border px-4 py-1.5 text-center leading-tight font-semibold transition-colors disabled:cursor-not-allowed disabled:opacity-60 aria-disabled:cursor-wait aria-disabled:opacity-60',
    VARIANTS[variant],
    className,
  );
}

export function Button({
  variant,
  icon: Icon,
  busy = false,
  disabled,
  onClick,
  className,
  children,
  ...rest
}: Look & ComponentProps<'button'> & { busy?: boolean }): ReactElement {
  return (
    <button
      type="button"
      className={buttonClass(variant, className)}
      // A busy button stays focusable, since a disabled one would drop the focus at every save.
      disabled={disabled && !busy}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle size={18} className="animate-spin" /> : Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

interface ActionProps extends Omit<ComponentProps<typeof Button>, 'busy' | 'onClick'> {
  mutation: { mutate: () => void; isPending: boolean };
}

/** Starts a mutation that takes no values, and is busy until it ends. */
export function ActionButton({ mutation, ...rest }: ActionProps): ReactElement {
  return <Button {...rest} busy={mutation.isPending} onClick={() => mutation.mutate()} />;
}

export function ButtonLink({
  variant,
  icon: Icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactElement {
  return (
    <Link className={buttonClass(variant, className)} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      className={cx(
        'grid size-11 shrink-0 place-items-center rounded-xl hover:bg-ink/5 disabled:cursor-not-allowed disabled:opacity-40',
        className,
      )}
      {...rest}
    >
      <Icon size={20} />
    </button>
  );
}
