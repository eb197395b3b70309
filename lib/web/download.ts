import { MINUTE } from '@/lib/domain/time';
import { emit } from './events';
import { failed, parseReply } from './replies';

/** Fetches a file and hands it to the browser under its own name. A failure is reported, and never saved as the file. */
export async function saveDownload(address: string): Promise<void> {
  try {
    const response = await fetch(address);
    const name = /filename\*=UTF-8''([^;]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    if (!name) {
      const reply = parseReply(response.status, await response.text());
      return emit('callFailed', reply.success ? failed('serverFault') : reply);
    }
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), MINUTE);
  } catch {
    emit('callFailed', failed(navigator.onLine ? 'apiDown' : 'offline'));
  }
}
