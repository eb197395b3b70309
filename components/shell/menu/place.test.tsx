import { renderToStaticMarkup } from 'react-dom/server';
import { Brand } from './brand';
import { placeOf } from './place';
import { firstPage, shown, type App } from './tree';

const list = { title: '实时标讯', path: '/opportunityCheck' };
const saved = { title: '云项目', path: '/opportunityCheck?keyword=cloud' };
const apps: [App, ...App[]] = [
  {
    code: 'tender',
    name: '',
    menu: [
      { title: '首页', path: '/index' },
      { title: '我方', path: '/ourCompanies', tabs: [{ title: '成员', path: '/userManagement' }] },
      { title: '商机', path: list.path, children: [list, saved] },
    ],
  },
  { code: 'operator', name: '', menu: [list] },
  {
    code: 'system',
    name: '',
    menu: [
      { title: '配置', path: '/system/config' },
      { title: '用户', path: '/system/users' },
    ],
  },
];
const titles = { '/bidsDetails/{id}': '详情', '/inbox': '消息' };

test.each([
  [undefined, '/bidsDetails/1', '', 'tender: 商机 实时标讯 详情'],
  ['operator', '/bidsDetails/1', '', 'operator: 实时标讯 详情'],
  ['gone', '/opportunityCheck', '?pageNo=2', 'tender: 商机 实时标讯'],
  ['tender', '/opportunityCheck', '?keyword=cloud', 'tender: 商机 云项目'],
  ['tender', '/system/config', '', 'system: 配置'],
  ['tender', '/system/users/1', '', 'tender: 成员'],
  ['system', '/system/users/1', '', 'system: 用户'],
  ['system', '/inbox', '', 'system: 消息'],
  ['system', '/index', '', 'tender: 首页'],
])('from %s, %s%s is at %s', (preferredApp, pathname, search, wanted) => {
  const { app, crumbs } = placeOf({ apps, titles, preferredApp, pathname, search });
  expect(`${app.code}: ${crumbs.map(({ title }) => title).join(' ')}`).toBe(wanted);
});

test('a tab marks the entry that it shares, and knows its kin', () => {
  const { entry, kin } = placeOf({ apps, titles, preferredApp: undefined, pathname: '/userManagement' });
  expect(entry).toBe('/ourCompanies');
  expect(kin.map(({ title, current }) => [title, current])).toEqual([
    ['我方', false],
    ['成员', true],
  ]);
});

test('hidden entries and outside links are not where an application opens', () => {
  const link = { title: '外链', path: 'http://wiki.test', outside: true } as const;
  const menu = [{ title: '组', path: '', children: [{ ...saved, hidden: true as const }] }, link, list];
  expect(shown(menu)).toEqual([link, list]);
  expect(firstPage(menu)).toBe(list.path);
});

test.each([
  ['side', '一二三四五六七八九十', '一二三四五六七八九十'],
  ['side', '一二三四五六七八九十百', '一二三四五六七八九十…'],
  ['top', '一二三四五六七八九', '一二三四五六七八…'],
  ['top', 'ICT一二三四五六七', 'ICT一二三四五六…'],
] as const)('at the %s, the logo shows %s as %s', (at, name, title) => {
  expect(renderToStaticMarkup(<Brand app={{ code: '', name, menu: [] }} at={at} />)).toContain(`<span>${title}</span>`);
});
