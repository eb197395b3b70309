'use client';

import { useServerInsertedHTML } from 'next/navigation';
import { useRef } from 'react';
import sheet from './sheet.css';

/** Writes all styles into the head, once. As a server component's child they would travel a second time, as data. */
export function DocumentStyles({ nonce }: { nonce: string }): null {
  const isWritten = useRef(false);
  useServerInsertedHTML(() => {
    if (isWritten.current) return null;
    isWritten.current = true;
    return <style nonce={nonce} dangerouslySetInnerHTML={{ __html: sheet }} />;
  });
  return null;
}
