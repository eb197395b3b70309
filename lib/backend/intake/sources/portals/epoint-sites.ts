import { categoriesOf } from './categories';
import { epointPortal, type EpointSite } from './epoint';

const SITES: EpointSite[] = [
  {
    code: 'epoint-jiangsu',
    name: 'portals.names.epointJiangsu',
    site: { baseUrl: 'https://jsggzy.jszwfw.gov.cn', source: '江苏省公共资源交易网', region: '32' },
    categories: categoriesOf([
      ['003004', 'procurement'],
      ['003001001', 'worksTenders'],
      ['003001007', 'worksCandidates'],
      ['003001008', 'worksResults'],
    ]),
    timeField: 'infodatepx',
    saved: true,
  },
  {
    code: 'epoint-sichuan',
    name: 'portals.names.epointSichuan',
    site: { baseUrl: 'https://ggzyjy.sc.gov.cn', source: '四川省公共资源交易信息网', region: '51' },
    categories: categoriesOf(
      [
        ['002002001', 'tenders'],
        ['002001001', 'worksTenders'],
        ['002001009', 'plans'],
        ['002001008', 'worksResults'],
      ],
      [['002002', 'procurement']],
    ),
    cnum: '',
    labelledAsForm: true,
  },
  {
    code: 'epoint-zhejiang',
    name: 'portals.names.epointZhejiang',
    site: { baseUrl: 'https://ggzy.zj.gov.cn', source: '浙江省公共资源交易服务平台', region: '33' },
    categories: categoriesOf([
      ['002002', 'procurement'],
      ['002001001', 'worksTenders'],
      ['002001004', 'worksCandidates'],
      ['002001005', 'worksResults'],
    ]),
  },
  {
    code: 'epoint-hainan',
    name: 'portals.names.epointHainan',
    site: { baseUrl: 'https://ggzy.hainan.gov.cn', source: '海南省公共资源交易服务平台', region: '46' },
    categories: categoriesOf([
      ['003002', 'procurement'],
      ['003001002', 'worksTenders'],
      ['003001005', 'worksCandidates'],
      ['003001006', 'worksResults'],
    ]),
  },
  {
    code: 'epoint-heilongjiang',
    name: 'portals.names.epointHeilongjiang',
    site: { baseUrl: 'https://ggzyjyw.hlj.gov.cn', source: '黑龙江公共资源交易网', region: '23' },
    categories: categoriesOf([['003002', 'works']]),
    cnum: '',
    brokenKeywords: true,
  },
  {
    code: 'epoint-jiangxi',
    name: 'portals.names.epointJiangxi',
    site: { baseUrl: 'https://www.jxsggzy.cn', source: '江西省公共资源交易平台', region: '36' },
    categories: categoriesOf([
      ['002006', 'procurement'],
      ['002001', 'works'],
    ]),
    path: '/XZinterface/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '',
    brokenKeywords: true,
  },
  {
    code: 'epoint-ningxia',
    name: 'portals.names.epointNingxia',
    site: { baseUrl: 'https://ggzyjy.fzggw.nx.gov.cn', source: '宁夏公共资源交易网', region: '64' },
    categories: categoriesOf([
      ['001001002', 'procurement'],
      ['001001001', 'works'],
    ]),
    path: '/interface_wz/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '',
  },
  {
    code: 'epoint-xinjiang',
    name: 'portals.names.epointXinjiang',
    site: { baseUrl: 'https://ggzy.xinjiang.gov.cn', source: '新疆公共资源交易网', region: '65' },
    categories: categoriesOf([['001001', 'works']], [['001', 'all']]),
    path: '/inteligentsearchnew/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '002',
    linkRoot: '/xinjiangggzy_new',
  },
  {
    code: 'epoint-qinghai',
    name: 'portals.names.epointQinghai',
    site: { baseUrl: 'https://www.qhggzyjy.gov.cn', source: '青海省公共资源交易网', region: '63' },
    categories: categoriesOf([
      ['001002', 'procurement'],
      ['001001', 'works'],
    ]),
    path: '/inteligentsearch/rest/inteligentSearch/getFullTextData',
    timeField: 'showdate',
    cnum: '001;002;003;004;005;006;007;008;009;010',
  },
  { code: 'epoint', name: 'portals.names.epoint', categories: [], cnum: '' },
];

export const epointPortals = SITES.map(epointPortal);
