import { styled } from '@mui/material/styles';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import type { EditorView } from '@tiptap/pm/view';
import { EditorContent, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useState, type ReactNode } from 'react';
import { asHtml } from '@/lib/domain/rich-text';
import { PHONE } from '../screens';
import { RICH_TEXT_LOOK } from './look';
import { Toolbar } from './toolbar';
import { useImageUpload } from './use-image-upload';

const EXTENSIONS = [
  StarterKit.configure({ heading: { levels: [2, 3] }, link: { openOnClick: false } }),
  Image.configure({ inline: true }),
  TableKit,
];

const Frame = styled('div')(({ theme: { palette, shape } }) => ({
  border: '1px solid #c6cad1',
  borderRadius: shape.borderRadius,
  '&:focus-within': { borderColor: palette.primary.main },
  '[aria-invalid] + &': { borderColor: palette.error.main },
  '& .tiptap': {
    ...RICH_TEXT_LOOK,
    minHeight: 260,
    maxHeight: '65vh',
    padding: '6px 12px',
    outline: 0,
    whiteSpace: 'pre-wrap',
    [PHONE]: { fontSize: 16 },
  },
  '& .ProseMirror-selectednode': { outline: `2px solid ${palette.primary.main}` },
  '& .selectedCell': { background: palette.action.selected },
  '& .problem': { margin: '6px 12px' },
}));

interface EditorProps {
  label: string;
  read(): string;
  write(html: string): void;
  onReady(): void;
}

export function Editor({ label, read, write, onReady }: EditorProps): ReactNode {
  const [content] = useState(() => asHtml(read()));
  const images = useImageUpload();
  function takeFiles(view: EditorView, data: DataTransfer | null): boolean {
    // Word and Excel put a picture of the copied text beside the text itself.
    if (!data?.files.length || data.getData('text/plain')) return false;
    void images.upload(view, [...data.files]);
    return true;
  }
  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    immediatelyRender: true,
    shouldRerenderOnTransaction: true,
    // Its own style element would lack the nonce.
    injectCSS: false,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label },
      handlePaste: (view, event) => takeFiles(view, event.clipboardData),
      handleDrop: (view, event) => takeFiles(view, event.dataTransfer),
    },
    onCreate: onReady,
    onUpdate: (event) => write(event.editor.getHTML()),
  });
  return (
    <Frame>
      <Toolbar editor={editor} images={images} />
      {images.problem && (
        <div className="problem" role="alert">
          {images.problem}
        </div>
      )}
      <EditorContent editor={editor} />
    </Frame>
  );
}
