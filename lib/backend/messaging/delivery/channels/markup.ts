import { escapeUTF8 } from 'entities';
import type { Item, Message } from '../message';

/**
 * Text that cannot ping anybody or start markup. The chat services have no escapes in common, so the marks become
 * their full-width twins, which read the same in Chinese.
 */
export function inert(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[#&*<>@[\\\]_`|~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))
    .trim();
}

export function asMarkdown({ title, items }: Message, lineBreak = '\n'): string {
  const block = ({ heading, title, lines, links }: Item): string =>
    [
      heading && `#### ${inert(heading)}`,
      title && `**${inert(title)}**`,
      ...lines.map(inert),
      links.map(({ label, address }) => `[${label}](${address})`).join(' · '),
    ]
      .filter(Boolean)
      .join(lineBreak);
  return [`### ${inert(title)}`, ...items.map(block)].join('\n\n');
}

export function asText({ title, items }: Message): string {
  const block = ({ heading, title, lines, links }: Item): string =>
    [
      ...[heading && `【${heading}】`, title, ...lines].flatMap((line) => (line ? inert(line) : [])),
      ...links.map(({ label, address }) => `${label} ${address}`),
    ].join('\n');
  return [inert(title), ...items.map(block)].join('\n\n');
}

/** Feishu's rich text: a list of lines, each a list of pieces. */
export function asPost({ title, items }: Message): { title: string; content: object[][] } {
  const line = (text: string): object[] => [{ tag: 'text', text }];
  const block = ({ heading, title, lines, links }: Item): object[][] => [
    ...[heading && `【${heading}】`, title, ...lines].flatMap((text) => (text ? [line(inert(text))] : [])),
    [
      ...links.flatMap(({ label, address }) => [{ tag: 'a', text: label, href: address }, ...line('  ')]),
      ...line('\n'),
    ],
  ];
  return { title: inert(title), content: items.flatMap(block) };
}

export function itemAsHtml({ heading, title, lines, links }: Item): string {
  const rows = [
    ...(title ? [`<strong>${escapeUTF8(title)}</strong>`] : []),
    ...lines.map(escapeUTF8),
    links.map(({ label, address }) => `<a href="${escapeUTF8(address)}">${label}</a>`).join(' · '),
  ];
  return `${heading ? `<h3>${escapeUTF8(heading)}</h3>` : ''}<p>${rows.join('<br>')}</p>`;
}

export function asHtml({ title, items }: Message): string {
  return `<div style="max-width:680px;line-height:1.7"><h2>${escapeUTF8(title)}</h2>${items.map(itemAsHtml).join('')}</div>`;
}
