import { bodyWithFile, matching } from './notices';
import { json, pageOf, postedJson, type Imitation } from './stand-in';

const MOBILE = '/api-b2b/api-sync-es/white_list_api/b2b/publish';

/** A notice whose `html` is a PDF's own text (`%PDF…`, in latin1) is served as Mobile serves PDFs. */
export const mobileImitation: Imitation = {
  categories: ['PROCUREMENT'],
  answer(asked, notices) {
    const list = postedJson(asked, `${MOBILE}/queryList`);
    if (list?.sfactApplColumn5 === 'PC') {
      const hits = matching(notices, { category: list.publishOneType, keyword: list.name });
      const content = pageOf(hits, list.current, list.size).map((notice) => ({
        id: notice.id,
        uuid: `u${notice.id}`,
        name: notice.title,
        publishDate: `${notice.publishedAt}:00`,
        companyTypeName: notice.province,
        tenderSaleDeadline: '1900-01-01 00:00:00',
        backDate: '2026-09-01 09:30:00',
      }));
      return json({
        code: 0,
        data: { content, totalElements: hits.length, totalPages: Math.ceil(hits.length / list.size) },
      });
    }
    const key = postedJson(asked, `${MOBILE}/queryDetail`);
    const notice = notices.find(
      ({ id, category }) => id === key?.publishId && `u${id}` === key.publishUuid && category === key.publishOneType,
    );
    if (!notice?.html.startsWith('%PDF'))
      return notice && json({ code: 0, data: { noticeContent: bodyWithFile(notice) } });
    return json({
      code: 0,
      data: { contentType: 'pdf', noticeContent: Buffer.from(notice.html, 'latin1').toString('base64') },
    });
  },
};

export const telecomImitation: Imitation = {
  categories: ['e2no', 'e3erht'],
  answer(asked, notices) {
    const query = postedJson(asked, '/portal/base/announcementJoin/queryListNew');
    if (query) {
      const hits = matching(notices, {
        category: query.type,
        keyword: query.title,
        from: query.queryStartTime,
        to: query.queryEndTime,
      });
      const list = pageOf(hits, query.pageNum, query.pageSize).map((notice) => ({
        docId: notice.id,
        docTitle: notice.title,
        docTypeCode: 'TenderAnnouncement',
        createDate: `${notice.publishedAt}:00`,
        provinceName: notice.province,
        securityViewCode: `s${notice.id}`,
      }));
      return json({ code: 200, data: { pageInfo: { total: hits.length, list, hasNextPage: false } } });
    }
    const key = postedJson(asked, '/portal/base/tenderannouncement/view');
    const notice = notices.find(
      ({ id }) => id === key?.id && `s${id}` === key.securityViewCode && key.type === 'TenderAnnouncement',
    );
    return notice && json({ code: 200, data: { context: bodyWithFile(notice) } });
  },
};

export const unicomImitation: Imitation = {
  categories: ['022001', '022002', '022003'],
  blockPage: () => ({ status: 412, body: '' }),
  answer(asked, notices) {
    const query = postedJson(asked, '/api/v1/bizAnno/getAnnoList');
    if (query?.modeNo === 'BizAnnoVoMtable') {
      const hits = matching(notices, { category: query.annoType, keyword: query.annoName });
      const records = pageOf(hits, query.pageNo, 10).map((notice) => ({
        id: notice.id,
        annoName: notice.title,
        createDate: `${notice.publishedAt}:00`,
        provinceName: notice.province,
        bidCompany: notice.buyer,
      }));
      return json({ success: true, data: { records, pages: Math.ceil(hits.length / 10) } });
    }
    const notice = notices.find(
      ({ id, category }) =>
        asked.url.pathname === `/api/v1/bizAnno/${category === '022001' ? 'getAnnoReAnno' : 'getAnnoDetailed'}/${id}`,
    );
    return notice && json({ success: true, data: { annoText: bodyWithFile(notice) } });
  },
};

export const towerImitation: Imitation = {
  categories: ['notices', 'advance'],
  answer(asked, notices) {
    const query = postedJson(asked, '/supportal/v1/obp-notice/query-notice');
    if (query?.purchaseNoticeType === '2') {
      const category = query.noticeType === '49' ? 'advance' : query.excludeNoticeType && 'notices';
      const hits = matching(notices, { category, provinceCode: query.provAdmCode });
      const records = pageOf(hits, query.current, query.size).map((notice) => ({
        noticeId: notice.id,
        noticeTitle: notice.title,
        publicationTimeStr: `${notice.publishedAt}:00`,
      }));
      return json({ resultStat: '000', data: { records } });
    }
    const key = postedJson(asked, '/supportal/v1/obp-notice/get-notice-by-id');
    const notice = notices.find(({ id }) => id === key?.id);
    return notice && json({ resultStat: '000', data: { noticeContent: bodyWithFile(notice) } });
  },
};
