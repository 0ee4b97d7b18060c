// react-hook-form is too large for the first load: sign-in, the register and a parent's Overview.
import { useEffect } from 'react';
import { type FieldValues, type Path, useForm, type UseFormProps, useWatch } from 'react-hook-form';
import { fieldErrors } from '../lib/api-error';

/** A message for each field at fault. `root` is about the form as a whole. */
type Faults = Partial<Record<string, string>>;

export interface Fields<Values> {
  values: Values;
  /** Those that differ from what the form began with. */
  changes: Partial<Values>;
  faults: Faults;
  /** A field's props. With `refusal`, it also shows what the API said of that field. */
  bind: <Name extends keyof Values & string>(
    name: Name,
    refusal?: Error | null,
  ) => { value: Values[Name]; error?: string; onChange: (value: Values[Name]) => void };
  /** Also clears the faults of the fields that it changes. */
  edit: (change: Partial<Values>) => void;
  setFaults: (faults: Faults) => void;
  reset: () => void;
  /** A form's `onSubmit`, which calls `send` if the resolver's schema accepts the values. */
  ifValid: (send: () => void) => () => void;
}

interface Options<Values extends FieldValues> {
  resolver?: UseFormProps<Values, unknown, unknown>['resolver'];
  /** The fields that nobody has edited follow `start` when it is fetched again. */
  followsStart?: boolean;
  onEdit?: () => void;
}

/** A react-hook-form form, for our fields, whose `onChange` gives a value and not an event. */
export function useFields<Values extends FieldValues>(
  start: Values,
  { resolver, followsStart, onEdit }: Options<NoInfer<Values>> = {},
): Fields<Values> {
  const form = useForm<Values, unknown, unknown>({
    defaultValues: start as UseFormProps<Values>['defaultValues'],
    values: followsStart ? start : undefined,
    resetOptions: { keepDirtyValues: true },
    resolver,
  });
  const values = useWatch({ control: form.control }) as Values;
  const { errors, dirtyFields, submitCount } = form.formState;
  // On a phone, the field that the schema has refused may be scrolled out of sight.
  useEffect(() => {
    if (submitCount > 0) document.querySelector<HTMLElement>('form [aria-invalid]')?.focus();
  }, [submitCount]);
  const faults = Object.fromEntries(
    Object.entries(errors).map(([name, error]) => [name, error?.message]),
  ) as Faults;

  function edit(change: Partial<Values>): void {
    form.setValues(change, { shouldDirty: true });
    form.clearErrors(Object.keys(change) as Path<Values>[]);
    onEdit?.();
  }

  return {
    values,
    changes: Object.fromEntries(
      Object.entries(values).filter(([name]) => name in dirtyFields),
    ) as Partial<Values>,
    faults,
    bind: (name, refusal) => ({
      value: values[name],
      error: faults[name] ?? fieldErrors(refusal)[name],
      onChange(value) {
        const change: Partial<Values> = {};
        change[name] = value;
        edit(change);
      },
    }),
    edit,
    setFaults(found) {
      form.clearErrors();
      for (const [name, message] of Object.entries(found))
        if (message) form.setError(name as Path<Values>, { message });
    },
    reset: () => form.reset(undefined, { keepDirtyValues: false }),
    ifValid: (send) => () => void form.handleSubmit(() => send())(),
  };
}

/** Shows one `fault`, below its fields. An edit clears that, and the API's refusal of `request`. */
export function useShortForm<Values extends FieldValues>(
  start: Values,
  request: { isError: boolean; reset: () => void },
  resolver?: Options<NoInfer<Values>>['resolver'],
): Fields<Values> & { fault: string | undefined; setFault: (fault: string) => void } {
  const form: Fields<Values> = useFields(start, {
    resolver,
    onEdit() {
      form.setFaults({});
      if (request.isError) request.reset();
    },
  });
  return {
    ...form,
    bind: (name) => ({ ...form.bind(name), error: undefined }),
    fault: Object.values(form.faults)[0],
    setFault: (root) => form.setFaults({ root }),
  };
}
