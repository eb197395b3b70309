import type { SourceRules } from '@/lib/contract/source-rules';
import { bodyOf, guessBody } from '../model/body';
import { fillRow } from '../model/entry';
import { parseHtml, readText, textOf, tidy, type HtmlPage } from '../model/html-page';
import { isRecord, jsonDetail, outcomeOf, parseJson } from '../model/json-reply';
import { readStamp } from '../model/stamp';
import type { Site } from '../model/types';

const CUT_SHORT = /(?:\. ?){2,}$|…+$/;

function wholeTitle({ $ }: HtmlPage, listed: string): string | undefined {
  if (!CUT_SHORT.test(listed)) return undefined;
  const start = listed.replace(CUT_SHORT, '').trim();
  const headings = $('h1, h2, h3, h4, [class*=tit], title')
    .toArray()
    .map((heading) => textOf($(heading)));
  const titles = [tidy($('meta[name=ArticleTitle]').attr('content')), ...headings];
  return titles
    .filter((title) => title.startsWith(start) && !CUT_SHORT.test(title))
    .sort((a, b) => a.length - b.length)[0];
}

/** The page's own stamp, where it only adds the hour or mends the year that the list left out. */
function finerStamp({ $ }: HtmlPage, listed: string): string | undefined {
  const labelled = /发布(?:时间|日期)\s*[:：](.{8,22})/.exec(textOf($('body')))?.[1];
  const stamp = readStamp($('meta[name=PubDate]').attr('content')) ?? readStamp(labelled);
  return stamp?.slice(5, 10) === listed.slice(5, 10) ? stamp : undefined;
}

export function detailParser({ body, success }: SourceRules): Site['parseDetail'] {
  return (reply, entry) => {
    const { row } = entry;
    if (Buffer.from(reply.body.subarray(0, 4)).toString() === '%PDF') {
      const base64 = Buffer.from(reply.body).toString('base64');
      return { row, attachments: [{ name: `${row.title}.pdf`, contentType: 'application/pdf', base64 }] };
    }
    const text = readText(reply);
    const json = parseJson(text);
    if (isRecord(json)) return jsonDetail(body || 'content', outcomeOf(success))(reply, entry);
    const page = parseHtml(text, reply.url);
    const facts = { title: wholeTitle(page, row.title), publishedAt: finerStamp(page, row.publishedAt) };
    const { html, attachments } = bodyOf(page, body ? guessBody(page, body) : guessBody(page));
    return { row: fillRow(row, { ...facts, html }), attachments };
  };
}
