/** What a client may rely on, by name. The value says whether it must be there. */
type Fields = Map<string, boolean>;

function fieldsOf(document, schema, path: string): Fields {
  if (schema?.$ref)
    return fieldsOf(document, document.components.schemas[schema.$ref.split('/').pop()], path);
  const fields: Fields = new Map();
  const add = (more: Fields) =>
    more.forEach((required, name) => fields.set(name, required || fields.get(name) === true));
  for (const [name, inner] of Object.entries(schema?.properties ?? {})) {
    fields.set(`${path}.${name}`, schema.required?.includes(name) ?? false);
    add(fieldsOf(document, inner, `${path}.${name}`));
  }
  for (const inner of [schema?.items, schema?.additionalProperties])
    if (inner) add(fieldsOf(document, inner, `${path}[]`));
  for (const part of schema?.allOf ?? []) add(fieldsOf(document, part, path));

  // A field of one alternative is required only if there is no other to choose that lacks it.
  const choices = (schema?.anyOf ?? schema?.oneOf ?? []).map((each) =>
    fieldsOf(document, each, path),
  );
  const names: string[] = choices.flatMap((choice) => [...choice.keys()]);
  add(new Map(names.map((name) => [name, choices.every((choice) => choice.get(name))])));
  return fields;
}

function partsOf(document, operation): { request: Fields; reply: Fields } {
  const contentOf = (content = {}, name: string) =>
    Object.entries(content).flatMap(([type, { schema }]) => [
      [`${name} (${type})`, false],
      ...fieldsOf(document, schema, `${name} (${type})`),
    ]);
  return {
    request: new Map([
      ...(operation.parameters ?? []).map((each) => [
        `${each.in} parameter ${each.name}`,
        Boolean(each.required),
      ]),
      ...contentOf(operation.requestBody?.content, 'body'),
    ]),
    reply: new Map(
      Object.entries(operation.responses).flatMap(([status, { content }]) => [
        [`reply ${status}`, false],
        ...contentOf(content, `reply ${status}`),
      ]),
    ),
  };
}

/** What a client of one OpenAPI document would trip over in another. */
export function breakingChanges(released, current): string[] {
  return Object.entries(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path}`;
      if (!current.paths[path]?.[method]) return `${route} has gone`;
      const [was, is] = [
        partsOf(released, operation),
        partsOf(current, current.paths[path][method]),
      ];
      const gone = [...was.request.keys(), ...was.reply.keys()].filter(
        (name) => !is.request.has(name) && !is.reply.has(name),
      );
      // An old client sends no part of a new optional object, whatever is required inside it.
      const isInNewOption = (name: string) =>
        [...is.request].some(
          ([outer, required]) =>
            !required &&
            !was.request.has(outer) &&
            !outer.endsWith(')') &&
            /^[.[]/.test(name.split(outer)[1] ?? ''),
        );
      const required = [...is.request.keys()].filter(
        (name) => is.request.get(name) && !was.request.get(name) && !isInNewOption(name),
      );
      const optional = [...was.reply.keys()].filter(
        (name) => was.reply.get(name) && is.reply.get(name) === false,
      );
      return [
        ...gone.map((name) => `${route}: ${name} has gone`),
        ...required.map((name) => `${route}: ${name} has become required`),
        ...optional.map((name) => `${route}: ${name} has become optional`),
      ];
    }),
  );
}
