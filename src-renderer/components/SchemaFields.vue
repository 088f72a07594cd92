<script setup lang="ts" generic="Values extends Record<string, unknown>">
/**
 * One control for each number, choice, switch or text of a schema, which also gives its help and
 * its limits. An empty control leaves its key undefined, so that the core's default applies.
 */
import { NInput, NInputNumber, NSelect, NSwitch } from 'naive-ui';
import { computed } from 'vue';
import * as z from 'zod';
import { capitalise, keyInWords } from './format';
import FormField from './FormField.vue';

const {
  schema,
  labels = {},
  placeholders = {},
} = defineProps<{
  schema: z.ZodObject<Record<string, z.ZodType>>;
  /** For keys whose own words will not do. */
  labels?: Record<string, string>;
  /** What empty controls will come to, where that is known. */
  placeholders?: Record<string, string>;
}>();
const values = defineModel<Values>({ required: true });

const fields = computed(() =>
  Object.entries(schema.shape).map(([key, field]) => {
    const property = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
    const label = labels[key] ?? keyInWords(key);
    const description = capitalise(property.description ?? '');
    return {
      key,
      field,
      type: property.type,
      label,
      hint: description && description !== label ? `${description}.` : undefined,
      options: property.enum?.map((value) => ({ value: String(value), label: String(value) })),
      fallback: property.default,
      placeholder: placeholders[key] ?? String(property.default ?? 'Automatic'),
    };
  }),
);

function problem(key: string, field: z.ZodType): string | undefined {
  const value = values.value[key];
  const issue = value === undefined ? undefined : field.safeParse(value).error?.issues[0];
  if (issue?.code === 'too_small' && issue.origin === 'number') {
    return `Must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}.`;
  }
  if (issue?.code === 'too_big' && issue.origin === 'number') {
    return `Must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}.`;
  }
  if (issue?.code === 'invalid_type' && issue.expected === 'int') return 'Must be a whole number.';
  return issue && `${capitalise(issue.message)}.`;
}

function get<Value>(key: string): Value | null {
  return (values.value[key] ?? null) as Value | null;
}

function set(key: string, value: unknown): void {
  values.value = { ...values.value, [key]: value === '' ? undefined : (value ?? undefined) };
}
</script>

<template>
  <div class="schema-fields">
    <FormField
      v-for="{ key, field, type, label, hint, options, fallback, placeholder } in fields"
      :key
      :label
      :hint
      :problem="problem(key, field)"
    >
      <NSelect
        v-if="options"
        :value="get<string>(key)"
        :options
        :placeholder
        clearable
        @update:value="set(key, $event)"
      />
      <NSwitch
        v-else-if="type === 'boolean'"
        :value="get<boolean>(key) ?? Boolean(fallback)"
        class="switch"
        @update:value="set(key, $event)"
      />
      <NInputNumber
        v-else-if="type === 'number' || type === 'integer'"
        :value="get<number>(key)"
        :placeholder
        :show-button="false"
        @update:value="set(key, $event)"
      />
      <NInput v-else :value="get<string>(key)" :placeholder @update:value="set(key, $event)" />
    </FormField>
  </div>
</template>

<style scoped>
.schema-fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 14px 16px;
}

.switch {
  align-self: start;
}
</style>
