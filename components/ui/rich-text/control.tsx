'use client';

import dynamic from 'next/dynamic';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { RESTORED } from '@/lib/web/events';

const Editor = dynamic(async () => (await import('./editor')).Editor, { ssr: false });

/** A text area, which the editor replaces once it has loaded and then keeps filled with its HTML. */
export function RichTextControl({ label, ...textarea }: ComponentProps<'textarea'> & { label: string }): ReactNode {
  const source = useRef<HTMLTextAreaElement>(null);
  const [isReplaced, setIsReplaced] = useState(false);
  // The editor reads the text area when it is made, so it waits for that, and is made anew when a draft is put back.
  const [edition, setEdition] = useState(0);
  useEffect(() => {
    const element = source.current;
    const renew = (): void => setEdition((last) => last + 1);
    renew();
    element?.addEventListener(RESTORED, renew);
    return () => element?.removeEventListener(RESTORED, renew);
  }, []);
  return (
    <>
      <textarea ref={source} rows={12} {...textarea} style={isReplaced ? { display: 'none' } : undefined} />
      {edition > 0 && (
        <Editor
          key={edition}
          label={label}
          read={() => source.current?.value ?? ''}
          write={(html) => source.current && (source.current.value = html)}
          onReady={() => setIsReplaced(true)}
        />
      )}
    </>
  );
}
