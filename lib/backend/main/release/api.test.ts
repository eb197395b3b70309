import { z } from 'zod';
import { describeCalls, type DescribedCall, type JsonSchema } from '@/lib/backend/admin/codegen/catalogue';
import { breakingChanges } from './testing/breaking-changes';
import { currentApi, keptApis } from './testing/snapshot';

test.each(keptApis())('the API breaks no program written against $name', ({ api }) => {
  expect(breakingChanges(api, currentApi())).toEqual([]);
});

describe('the comparison', () => {
  const [base] = describeCalls(['postWebRegister']);
  const apiWith = (changes: Partial<DescribedCall>) => currentApi([{ ...base, ...changes }]);
  const between = (before: Partial<DescribedCall>, after: Partial<DescribedCall>) =>
    breakingChanges(apiWith(before), apiWith(after)).map((change) => change.replace(/^.*?: /, ''));
  const holding = (a?: z.ZodType) => z.toJSONSchema(z.object(a ? { a } : {}), { io: 'input' }) as JsonSchema;
  const text = z.string();

  test.each([
    [undefined, text.optional(), []],
    [text, text.optional(), []],
    [text.max(5), text.max(9).nullable(), []],
    [z.enum(['x']), z.enum(['x', 'y']), []],
    [z.int(), z.number(), []],
    [undefined, text, ['input.a is newly required']],
    [text.optional(), text, ['input.a is newly required']],
    [text, undefined, ['input.a was removed']],
    [text, text.max(9), ['input.a was narrowed']],
    [z.int().min(0), z.int().min(1), ['input.a was narrowed']],
    [z.array(z.enum(['x', 'y'])), z.array(z.enum(['x'])), ['input.a[] was narrowed']],
    [text.nullable(), text, ['input.a was retyped']],
  ])('input, case %#', (before, after, changes) => {
    for (const method of ['GET', 'POST'] as const) {
      expect(between({ method, input: holding(before) }, { method, input: holding(after) })).toEqual(changes);
    }
  });

  test.each([
    [undefined, text, []],
    [text.nullable(), text, []],
    [z.enum(['x']), z.enum(['x', 'y']), []],
    [text, undefined, ['output.data.a was removed']],
    [text, text.optional(), ['output.data.a may now be missing']],
    [text, text.nullable(), ['output.data.a was retyped']],
    [z.int(), z.number(), ['output.data.a was retyped']],
    [z.array(z.object({ b: text })).nullable(), z.array(z.object({})).nullable(), ['output.data.a[].b was removed']],
  ])('output, case %#', (before, after, changes) => {
    expect(between({ output: holding(before) }, { output: holding(after) })).toEqual(changes);
  });

  test('a call that is gone, guarded anew, or answers in another form', () => {
    expect(between({}, { path: '/web/join' })).toEqual(['removed']);
    expect(between({}, { access: 'signedIn' })).toEqual(['needs other rights']);
    expect(between({}, { output: null })).toEqual(['output is no longer application/json']);
  });
});
