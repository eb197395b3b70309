import type { Document } from './model';

const SHORTEST_TENDER = 6000;

/** A whole tender document, as against a notice: it has chapters, and instructions for bidders. */
export function isTenderDocument({ text }: Document): boolean {
  if (text.length < SHORTEST_TENDER || !/须\s?知|通用条款/.test(text)) return false;
  return (text.match(/^\s?第\s?[一二三四五六1-6]\s?(?:章|部分|篇|册)/gm)?.length ?? 0) >= 3;
}
