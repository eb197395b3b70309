import { styled, alpha } from '@mui/material/styles';
import { PHONE, UNSEEN } from '../screens';

const ARROW = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath fill='%235c636e' d='m7 10 5 5 5-5z'/%3E%3C/svg%3E")`;

/** Dresses native controls, which work before script arrives and bring a phone's own pickers. */
export const FieldBox = styled('div')(({ theme: { palette, shape } }) => ({
  position: 'relative',
  minWidth: 0,
  '& .label': { display: 'block', marginBottom: 4, padding: 0 },
  '& .label.required::after': { content: '"*" / ""', marginLeft: 3, color: palette.error.main },
  '& .label.unseen': UNSEEN,
  '& .control': {
    display: 'block',
    width: '100%',
    minHeight: 36,
    padding: '6px 10px',
    font: 'inherit',
    lineHeight: '22px',
    color: palette.text.primary,
    backgroundColor: palette.background.paper,
    border: '1px solid #c6cad1',
    borderRadius: shape.borderRadius,
    appearance: 'none',
    textOverflow: 'ellipsis',
    // iOS zooms in on a control with smaller text.
    [PHONE]: { minHeight: 42, fontSize: 16 },
    '&::placeholder': { color: '#737a85' },
    '&:hover': { borderColor: palette.primary.main },
    '&:focus': {
      outline: '2px solid transparent',
      borderColor: palette.primary.main,
      boxShadow: `0 0 0 2px ${alpha(palette.primary.main, 0.2)}`,
    },
    '&[aria-invalid]': { borderColor: palette.error.main },
    '&[readonly]': { backgroundColor: palette.background.default },
  },
  '& select.control': {
    paddingRight: 26,
    backgroundImage: ARROW,
    backgroundRepeat: 'no-repeat',
    backgroundPosition: 'right 4px center',
    backgroundSize: 20,
  },
  '& textarea.control': { resize: 'vertical' },
  '& .control[type=file]': { padding: 12, borderStyle: 'dashed', cursor: 'pointer' },
  '& ::file-selector-button': {
    marginRight: 12,
    padding: '4px 12px',
    font: 'inherit',
    color: palette.primary.main,
    background: 'none',
    border: `1px solid ${palette.primary.main}`,
    borderRadius: shape.borderRadius,
  },
  '& fieldset': { minWidth: 0, margin: 0, padding: 0, border: 0 },
  '& .choice': {
    display: 'inline-flex',
    alignItems: 'center',
    gap: 6,
    minHeight: 32,
    paddingBlock: 4,
    marginRight: 16,
    cursor: 'pointer',
    [PHONE]: { minHeight: 40 },
    '& input': { flex: 'none', width: 16, height: 16, margin: 0, accentColor: palette.primary.main },
  },
  '& .hint, & .problem': { marginTop: 4, fontSize: 13, whiteSpace: 'pre-line', color: palette.text.secondary },
  '& .problem': { color: palette.error.main },
}));
