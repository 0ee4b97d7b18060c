import type { FieldName, Values } from '../sign-up/sign-up-values';

/** What a set of fields is given, at sign-up and when the same details are edited. */
export interface BoundForm {
  values: Values;
  edit: (change: Values) => void;
  bind: (name: FieldName) => {
    value: string;
    error: string | undefined;
    required: true;
    onChange: (value: string) => void;
  };
}

export function bindForm(
  values: Values,
  errors: Partial<Record<string, string>>,
  edit: BoundForm['edit'],
): BoundForm {
  return {
    values,
    edit,
    bind: (name) => ({
      value: values[name] ?? '',
      error: errors[name],
      required: true,
      onChange: (value) => edit({ [name]: value }),
    }),
  };
}
