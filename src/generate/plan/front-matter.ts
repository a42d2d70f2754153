import { z } from 'zod';

export const scalar = z.union([z.string(), z.number(), z.boolean()], { error: 'write a text' }).transform(String);
const name = scalar.pipe(z.string().trim().min(1, 'write a text').max(200));
const address = z.string().regex(/^\/(?![/\\])/, 'write a path that starts with /, such as /api/items');

const request = z.strictObject({
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']))
    .default('POST'),
  path: address,
  headers: z.record(z.string(), scalar).optional(),
  body: z.json().optional(),
});

const login = z.object({ path: address.optional() }).catchall(scalar);

const precondition = z.preprocess(
  (value) => (value === 'login' ? { login: {} } : value),
  z
    .strictObject(
      { login: z.preprocess((value) => (value === null ? {} : value), login.optional()), request: request.optional() },
      { error: 'a precondition is `login` or `request`' },
    )
    .refine((item) => Object.keys(item).length === 1, 'write one precondition for each item of the list'),
);

const orEmpty = <T extends z.ZodType>(schema: T, empty: object): z.ZodType<z.output<T>> =>
  z.preprocess((value) => value ?? empty, schema).prefault(empty);

export const frontMatterSchema = z.strictObject({
  id: name,
  suite: name.optional(),
  feature: name.optional(),
  description: z.string().optional(),
  component: name
    .refine(
      (folder) => folder.split('/').every((part) => /^[\p{L}\d][\p{L}\d _-]*$/u.test(part)),
      'write a folder name, such as cart or shop/cart',
    )
    .optional(),
  priority: z
    .string()
    .toUpperCase()
    .pipe(z.enum(['P1', 'P2', 'P3']))
    .optional(),
  tags: orEmpty(
    z.preprocess((value) => (typeof value === 'string' ? value.split(/[\s,]+/) : value), z.array(name)),
    [],
  ),
  variables: orEmpty(
    z.record(z.string().regex(/^[A-Za-z]\w*$/), scalar, {
      error: 'write `name: value`, with letters, digits and _ in the name',
    }),
    {},
  ),
  setup: orEmpty(z.array(precondition), []),
});

export type FrontMatter = z.output<typeof frontMatterSchema>;
export type ApiRequest = z.output<typeof request>;
