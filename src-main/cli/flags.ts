import { Option, type Command } from 'commander';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';

function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function toOption(key: string, field: z.ZodType): Option {
  const property = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  const { type, enum: choices, default: fallback } = property;
  const numeric = type === 'number' || type === 'integer';
  const notes = [
    choices?.join(' | '),
    type === 'array' && 'may be repeated',
    fallback !== undefined &&
      typeof fallback !== 'object' &&
      `default: ${JSON.stringify(fallback)}`,
  ].filter(Boolean);
  const help = `${property.description ?? ''}${notes.length ? ` (${notes.join('; ')})` : ''}`;
  if (type === 'boolean') return new Option(flagName(key), help);
  const option = new Option(`${flagName(key)} <${numeric ? 'n' : 'value'}>`, help);
  option.makeOptionMandatory(!field.safeParse(undefined).success);
  if (numeric) option.argParser((value) => (value.trim() ? Number(value) : NaN));
  if (type === 'array') option.argParser((value, all: string[] = []) => [...all, value]);
  return option;
}

/** Gives a command one flag for each field of a schema, described by the field. */
export function addFlags(
  command: Command,
  schema: z.ZodObject<Record<string, z.ZodType>>,
): Command {
  for (const [key, field] of Object.entries(schema.shape)) command.addOption(toOption(key, field));
  return command;
}

/** Checks a command's flags, and any `args` that go with them, against a schema. */
export function readFlags<Schema extends z.ZodType>(
  command: Command,
  schema: Schema,
  args: Record<string, unknown> = {},
): z.output<Schema> {
  const parsed = schema.safeParse({ ...command.opts(), ...args });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  if (path.length === 0) throw new YantaError('INVALID_INPUT', message);
  const key = String(path[0]);
  const subject = key in args ? `The ${key}` : flagName(key);
  throw new YantaError('INVALID_INPUT', `${subject} is not valid: ${message}.`);
}
