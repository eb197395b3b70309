import { z } from 'zod';

export const SOURCE_FORMATS = ['html', 'json', 'feed'] as const;
export const BODY_PLACES = ['page', 'row', 'none'] as const;

const text = (longest: number): z.ZodDefault<z.ZodString> => z.string().trim().max(longest).default('');
const template = text(2000).pipe(z.union([z.literal(''), z.url({ protocol: /^https?$/ })]));

/** Where a value is in a row: `selector` or `selector@attribute` in HTML and feeds, a dotted path in JSON, or `this|that`. */
const pick = text(300);

/**
 * How a site is read, whether it is built in or was added in the browser. It is flat, as its form is. In a built-in
 * site's addresses and bodies, `{category}` is each category's code, and `{category:2}` its second part between dots.
 */
export const sourceRules = z.object({
  format: z.enum(SOURCE_FORMATS),
  /** The list's first page. */
  url: z
    .string()
    .trim()
    .max(2000)
    .pipe(z.url({ protocol: /^https?$/ })),
  /** JSON or a form, to be posted. It and `pageUrl` may hold `{page}`, `{page-1}` or `{offset:20}`. */
  postBody: text(5000),
  /** The address of later pages. */
  pageUrl: template,
  /** The last page that the site serves without a CAPTCHA. */
  lastPage: text(4).pipe(z.string().regex(/^(?:[1-9]\d*)?$/)),
  /** The site's own page, which some want to see named in `Referer` and `Origin`. */
  referer: template,
  /** How a JSON reply says that all is well: `code=200`. */
  success: text(100).pipe(z.string().regex(/^(?:[^=]+=[^=]+)?$/)),
  /** Where a JSON reply counts its rows. */
  total: pick,
  /** When empty, a page's rows are worked out from each reply. So are the title, link and date in JSON. */
  rows: pick,
  title: pick,
  link: pick,
  /** When empty, the row's text is searched, and then its link. */
  date: pick,
  region: pick,
  buyer: pick,
  /** The division that the whole site covers. */
  area: text(6).pipe(z.string().regex(/^(?:\d\d){0,3}$/)),
  /** Makes an address of a link that is only a key. It and `detailUrl` may hold `{link}`, and any `{path}` of a JSON row. */
  linkUrl: template,
  bodyFrom: z.enum(BODY_PLACES).default('page'),
  /** Where the body is fetched, when that is not the page that people read. */
  detailUrl: template,
  /** What to post there. */
  detailBody: text(2000),
  /** When empty, the part of the page that reads like a notice. */
  body: pick,
});

export type SourceRules = z.output<typeof sourceRules>;
