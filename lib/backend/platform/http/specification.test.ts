import { readFileSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@/lib/backend/testing/shared';
import { contract } from '@/lib/contract';
import { PAGES } from '@/lib/contract/pages';

const shapeOf = (route: string) => route.replace(/\{\w+\}/g, '{}');

function section(from: string, to: string) {
  const text = readFileSync(sharedPath('spec.md'), 'utf8');
  return text.slice(text.indexOf(from), text.indexOf(to));
}

describeWithShared("the owner's specification", () => {
  test('names no call that the contract lacks', () => {
    const offered = Object.keys(contract).map(shapeOf);
    const named = [...section('## 7.', '## 8.').matchAll(/^- (GET|POST|DELETE) (\/.*)$/gm)].flatMap(
      ([, method, rest]) => {
        const [first, ...others] = shapeOf(rest!).match(/(?<=^|\s)\/[\w/{}-]+/g)!;
        // After the first, a line gives only the ends of paths.
        return [[`${method} ${first}`, first], ...others.map((end) => [`${method} /${first.split('/')[1]}`, end])];
      },
    );
    expect(named.length).toBeGreaterThan(55);
    expect(
      named.filter(([start, end]) => !offered.some((one) => one.startsWith(start!) && one.endsWith(end!))),
    ).toEqual([]);
  });

  test('names no screen that has no page', () => {
    const offered = Object.keys(PAGES).map(shapeOf);
    const text = shapeOf(section('### Menu-driven', '### Other screens')).replace(/^.*\(group\).*$/gm, '');
    const named = text.match(/(?<=\s)\/[\w/{}-]+/g)!;
    expect(named.length).toBeGreaterThan(30);
    expect(named.filter((end) => !offered.some((page) => page.endsWith(end)))).toEqual([]);
  });
});
