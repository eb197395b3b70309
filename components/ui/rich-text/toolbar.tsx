import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import type { ChainedCommands, Editor } from '@tiptap/react';
import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import type { Messages } from '@/messages';
import type { ImageUpload } from './use-image-upload';

type ToolName = keyof Messages['editor']['tools'];
type Tools = Partial<Record<ToolName, (chain: ChainedCommands) => ChainedCommands>>;

/** Each is named after the mark or node that it toggles. */
const FORMATS: Tools = {
  heading: (chain) => chain.toggleHeading({ level: 2 }),
  bold: (chain) => chain.toggleBold(),
  italic: (chain) => chain.toggleItalic(),
  underline: (chain) => chain.toggleUnderline(),
  bulletList: (chain) => chain.toggleBulletList(),
  orderedList: (chain) => chain.toggleOrderedList(),
  blockquote: (chain) => chain.toggleBlockquote(),
};

const OUTSIDE_TABLES: Tools = { table: (chain) => chain.insertTable() };

const INSIDE_TABLES: Tools = {
  addRow: (chain) => chain.addRowAfter(),
  addColumn: (chain) => chain.addColumnAfter(),
  deleteRow: (chain) => chain.deleteRow(),
  deleteColumn: (chain) => chain.deleteColumn(),
  deleteTable: (chain) => chain.deleteTable(),
};

const Bar = styled('div')(({ theme: { palette } }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  padding: 4,
  borderBottom: `1px solid ${palette.divider}`,
  '& button': { minWidth: 44, fontWeight: 400 },
  '& [aria-pressed=true]': { color: palette.primary.main, background: palette.action.selected },
}));

export function Toolbar({ editor, images }: { editor: Editor; images: ImageUpload }): ReactNode {
  const t = useTranslations('editor');
  const picker = useRef<HTMLInputElement>(null);
  const look = { size: 'small', color: 'inherit' } as const;
  const buttons = (tools: Tools): ReactNode =>
    Object.entries(tools).map(([name, apply]) => (
      <Button
        key={name}
        {...look}
        aria-pressed={tools === FORMATS ? editor.isActive(name) : undefined}
        onClick={() => apply(editor.chain().focus()).run()}
      >
        {t(`tools.${name as ToolName}`)}
      </Button>
    ));

  function askForLink(): void {
    const typed = window.prompt(t('linkPrompt'), String(editor.getAttributes('link').href ?? ''))?.trim();
    if (typed === undefined) return;
    const href = /^(?:https?:|mailto:|tel:|\/)/i.test(typed) ? typed : `http://${typed}`;
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!typed) chain.unsetLink().run();
    else if (!editor.state.selection.empty || editor.isActive('link')) chain.setLink({ href }).run();
    else chain.insertContent({ type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] }).run();
  }

  return (
    // The text keeps its focus and selection while a button is pressed.
    <Bar role="group" aria-label={t('toolbar')} onMouseDown={(event) => event.preventDefault()}>
      {buttons(FORMATS)}
      <Button {...look} aria-pressed={editor.isActive('link')} onClick={askForLink}>
        {t('tools.link')}
      </Button>
      <Button {...look} loading={images.busy} onClick={() => picker.current?.click()}>
        {t('tools.image')}
      </Button>
      {buttons(editor.isActive('table') ? INSIDE_TABLES : OUTSIDE_TABLES)}
      <input
        ref={picker}
        type="file"
        accept="image/png,image/jpeg,image/gif,image/webp,image/bmp"
        multiple
        hidden
        onChange={({ target }) => {
          void images.upload(editor.view, [...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </Bar>
  );
}
