import { styled } from '@mui/material/styles';

const DARK = '#1c2333';

export const FormLayout = styled('form')(({ theme: { palette } }) => {
  const bar = (direction: string, colour: string): string =>
    `linear-gradient(to ${direction}, ${colour} 26%, transparent 0)`;
  const ring = `0 0 0 2px #fff, 0 0 0 4px ${palette.primary.main}`;
  return {
    display: 'grid',
    gap: 20,
    '& fieldset': { display: 'flex', flexWrap: 'wrap', gap: 12, minWidth: 0, margin: 0, padding: 0, border: 0 },
    '& legend': { marginBottom: 10, padding: 0, fontWeight: 600 },
    '& label, & input': { cursor: 'pointer' },
    '& input': { appearance: 'none', flex: 'none', margin: 0, outlineOffset: 4 },
    '& [name=primaryColor]': { width: 28, height: 28, borderRadius: '50%', '&:checked': { boxShadow: ring } },
    '& .choice': { display: 'grid', justifyItems: 'center', gap: 6, minWidth: 72, fontSize: 13 },
    '& .choice input': {
      width: 64,
      height: 44,
      borderRadius: 6,
      backgroundColor: '#eceef2',
      boxShadow: '0 0 0 1px #c6cad1',
      '&:checked': { boxShadow: ring },
      '&[value=light]': { backgroundImage: bar('right', '#fff') },
      '&[value=dark], &[value=sidemenu]': { backgroundImage: bar('right', DARK) },
      '&[value=topmenu]': { backgroundImage: bar('bottom', DARK) },
      '&[value=Fixed]': { backgroundImage: 'linear-gradient(to right, transparent 22%, #fff 0 78%, transparent 0)' },
      '&[value=Fluid]': { backgroundImage: 'linear-gradient(to right, transparent 6%, #fff 0 94%, transparent 0)' },
    },
    '& .switch': { display: 'flex', flexBasis: '100%', alignItems: 'center', justifyContent: 'space-between', gap: 16 },
    '& .switch small': { display: 'block', fontSize: 12, color: palette.text.secondary },
    '& .switch input': {
      width: 40,
      height: 22,
      borderRadius: 11,
      background: 'radial-gradient(circle, #fff 8px, transparent 9px) left / 22px no-repeat #8f959e',
      transition: 'background-position 0.15s',
      '&:checked': { backgroundPosition: 'right', backgroundColor: palette.primary.main },
    },
    'body[data-script] & [type=submit]': { display: 'none' },
  };
});
