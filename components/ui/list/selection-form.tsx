'use client';

import { use, type ReactNode } from 'react';
import type { Route } from '@/lib/contract';
import { Form, type FormProps } from '../form/form';
import { SelectionContext } from './selection';

/** A form that sends the selected rows as `ids`. */
export function SelectionForm<R extends Route>({ values, ...form }: FormProps<R>): ReactNode {
  const { ids, clear } = use(SelectionContext);
  const withIds: object = { ...values, ids };
  return <Form {...form} values={withIds as FormProps<R>['values']} onDone={clear} />;
}
