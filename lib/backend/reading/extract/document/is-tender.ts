import type { Document } from './model';

const SHORTEST_TENDER = 6000;
const COVER = /^\s*\S{0,8}(?:招\s*标|磋\s*商|谈\s*判|比\s*选|询\s*[价比]|采\s*购)\s*(?:文\s*件|通\s*知\s*书)\s*$/m;
const INSTRUCTIONS = /^.{0,16}须\s?知(?:前附表)?\s*$/m;

/** A whole tender document, as against a notice: it has chapters or a cover, and instructions for bidders. */
export function isTenderDocument({ text }: Document): boolean {
  if (text.length < SHORTEST_TENDER || !/须\s?知|通用条款/.test(text)) return false;
  if (COVER.test(text.slice(0, 300)) && INSTRUCTIONS.test(text)) return true;
  return (text.match(/^\s?第\s?[一二三四五六1-6]\s?(?:章|部分|篇|册)/gm)?.length ?? 0) >= 3;
}
