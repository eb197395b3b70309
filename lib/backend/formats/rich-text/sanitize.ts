import sanitizeHtml from 'sanitize-html';
import { asHtml, IMAGE_ADDRESS } from '@/lib/domain/rich-text';

const BLOCKS = ['p', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'li', 'pre', 'hr', 'table', 'thead', 'tbody', 'tr'];
const INLINE = ['th', 'td', 'br', 'strong', 'em', 'u', 's', 'code', 'a', 'img'];
const RENAMED = { h1: 'h2', h4: 'h3', h5: 'h3', h6: 'h3', b: 'strong', i: 'em', div: 'p' };

export interface RichText {
  html: string;
  imageIds: string[];
  /** It had images from elsewhere, which are left out. */
  hadForeignImages: boolean;
}

/** Keeps what the editor can make, and nothing that runs, styles the page or loads from outside. */
export function sanitizeRichText(given: string): RichText {
  const imageIds = new Set<string>();
  let hadForeignImages = false;
  const html = sanitizeHtml(asHtml(given), {
    allowedTags: [...BLOCKS, ...INLINE],
    allowedAttributes: {
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt'],
      ol: ['start'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowProtocolRelative: false,
    transformTags: {
      ...RENAMED,
      a: sanitizeHtml.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }),
      img: (tagName, { src = '', alt = '' }) => ({ tagName, attribs: { src, alt } }),
    },
    exclusiveFilter({ tag, attribs: { src = '' } }) {
      if (tag !== 'img') return false;
      const id = src.slice(IMAGE_ADDRESS.length);
      const isOurs = src.startsWith(IMAGE_ADDRESS) && /^[\da-f]+$/.test(id);
      if (isOurs) imageIds.add(id);
      else hadForeignImages = true;
      return !isOurs;
    },
  });
  return { html, imageIds: [...imageIds], hadForeignImages };
}
