import type { Services } from '@/lib/backend/platform/services';
import type { Message } from '../message';

export interface Target {
  /** A person's address, or a robot's webhook. */
  address: string;
  secret?: string;
}

/** One kind of channel. */
export interface Sender {
  fits(message: Message): boolean;
  /** Throws `Hopeless` when the service has refused for good, and a `Failure` when another try may work. */
  send(services: Services, target: Target, message: Message, id: string): Promise<void>;
}

export function within(bytes: number, content: string | object): boolean {
  return Buffer.byteLength(typeof content === 'string' ? content : JSON.stringify(content)) <= bytes;
}

/** The most items from the start that fit one message, and never none. */
export function firstPart(sender: Sender, { title, items }: Message): Message {
  if (sender.fits({ title, items })) return { title, items };
  let count = 1;
  while (sender.fits({ title, items: items.slice(0, count + 1) })) count++;
  return { title, items: items.slice(0, count) };
}
