import type { CSSProperties, ReactNode } from 'react';
import type { RegionTile } from '@/lib/contract/report-document';
import { Link } from './link';
import styles from './region-tiles.pcss';

/** The provinces' codes, roughly where they lie. It is no map, and shows no boundary. */
const COUNTRY = [
  '.. .. .. .. .. .. .. .. 23',
  '.. .. .. .. 15 11 12 21 22',
  '65 .. 62 64 14 13 37 .. ..',
  '54 63 51 61 41 34 32 31 ..',
  '.. .. 50 42 43 36 33 .. ..',
  '.. 53 52 45 44 35 71 .. ..',
  '.. .. .. 46 82 81 .. .. ..',
].map((row) => row.split(' '));

const SHADES = ['#dbe8fc', '#b3cef7', '#7fabf0', '#2a63c9', '#173f87'];
const FIRST_DARK = 3;

/** With no more regions than this to show, the empty ones would be all that one sees. */
const FEW = 4;

function placeOf(code: string): CSSProperties | undefined {
  const row = COUNTRY.findIndex((codes) => codes.includes(code));
  const place = `${row + 1} / ${(COUNTRY[row]?.indexOf(code) ?? 0) + 1}`;
  return row < 0 ? undefined : ({ '--place': place } as CSSProperties);
}

function shadeOf(value: number | null, most: number): CSSProperties | undefined {
  if (!value) return undefined;
  // The root keeps one giant from making all the others look alike.
  const level = Math.ceil(Math.sqrt(value / most) * SHADES.length) - 1;
  return { background: SHADES[level], color: level >= FIRST_DARK ? '#fff' : undefined };
}

/** Figures by region as shaded tiles. A tile's link leads a level down, or to its list. It needs no script. */
export function RegionTiles({ label, tiles }: { label: string; tiles: RegionTile[] }): ReactNode {
  const most = Math.max(...tiles.map(({ value }) => value ?? 0));
  const filled = tiles.filter(({ href }) => href);
  const shown = filled.length > FEW ? tiles : filled;
  const isCountry = shown === tiles && tiles.every(({ code }) => code.length === 2);
  return (
    <ul aria-label={label} data-country={isCountry || undefined} className={styles.tiles}>
      {shown.map(({ code, name, value, figure, note, href }) => {
        const content = (
          <>
            <span>{name}</span> {figure && <b>{figure}</b>} {note && <small>{note}</small>}
          </>
        );
        return (
          <li key={code} style={placeOf(code)}>
            {href ? (
              <Link href={href} style={shadeOf(value, most)}>
                {content}
              </Link>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
