import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Messages } from '@/messages';
import { AddedMessages } from './added-messages';

interface WithMessagesProps {
  namespaces: (keyof Messages)[];
  children: ReactNode;
}

const written = new WeakMap<object, string>();

function jsonOf(namespace: object): string {
  const json = written.get(namespace) ?? JSON.stringify(namespace);
  written.set(namespace, json);
  return json;
}

/** Sends these namespaces to the client components inside. A page carries only the messages that it asks for. */
export async function WithMessages({ namespaces, children }: WithMessagesProps): Promise<ReactNode> {
  const all = await getMessages();
  const added = `{${namespaces.map((name) => `"${name}":${jsonOf(all[name])}`).join()}}`;
  return <AddedMessages added={added}>{children}</AddedMessages>;
}
