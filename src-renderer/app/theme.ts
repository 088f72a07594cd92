import type { GlobalThemeOverrides } from 'naive-ui';

const light = {
  /** Behind the sidebar and behind cards. */
  background: '#f6f5f2',
  /** Where text is read. */
  surface: '#ffffff',
  /** Dialogs, menus and the tray. */
  raised: '#ffffff',
  hover: '#efeee9',
  border: '#e3e1da',
  'border-strong': '#cbc8bf',
  text: '#1f2422',
  muted: '#646b67',
  accent: '#0f766e',
  'accent-strong': '#0b5c56',
  'accent-soft': '#e1f0ed',
  success: '#287a3e',
  'success-soft': '#e2f3e5',
  warning: '#9a6206',
  'warning-soft': '#fbf0d9',
  danger: '#b93a32',
  'danger-soft': '#fbe7e4',
  info: '#3563b0',
  mark: '#fbe9a6',
};

export type Palette = typeof light;

const dark: Palette = {
  background: '#141716',
  surface: '#1b1f1e',
  raised: '#232827',
  hover: '#2a302e',
  border: '#2e3432',
  'border-strong': '#48504d',
  text: '#e4e7e4',
  muted: '#9aa39e',
  accent: '#5cc4b5',
  'accent-strong': '#82d6ca',
  'accent-soft': '#1d3633',
  success: '#72c585',
  'success-soft': '#1e3524',
  warning: '#e0b05a',
  'warning-soft': '#3a2f19',
  danger: '#ee8c83',
  'danger-soft': '#402422',
  info: '#8bb0ee',
  mark: '#5b4d17',
};

/** Each colour is also a CSS variable: `--accent`, `--muted` and so on. */
export const palettes = { light, dark };

export function applyPalette(isDark: boolean): void {
  const { style } = document.documentElement;
  style.colorScheme = isDark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(isDark ? dark : light)) {
    style.setProperty(`--${name}`, colour);
  }
}

function states(name: string, colour: string, strong = colour): Record<string, string> {
  return {
    [`${name}Color`]: colour,
    [`${name}ColorSuppl`]: colour,
    [`${name}ColorHover`]: strong,
    [`${name}ColorPressed`]: strong,
  };
}

export function componentTheme(palette: Palette): GlobalThemeOverrides {
  return {
    common: {
      ...states('primary', palette.accent, palette['accent-strong']),
      ...states('info', palette.info),
      ...states('success', palette.success),
      ...states('warning', palette.warning),
      ...states('error', palette.danger),
      fontFamily: 'var(--font)',
      fontWeightStrong: '600',
      fontSize: '13px',
      fontSizeSmall: '13px',
      fontSizeMedium: '13px',
      fontSizeLarge: '14px',
      heightSmall: '26px',
      heightMedium: '32px',
      heightLarge: '38px',
      borderRadius: '6px',
      borderRadiusSmall: '4px',
      textColor1: palette.text,
      textColor2: palette.text,
      textColor3: palette.muted,
      placeholderColor: palette.muted,
      bodyColor: palette.surface,
      cardColor: palette.surface,
      tableColor: palette.surface,
      tableHeaderColor: palette.background,
      modalColor: palette.raised,
      popoverColor: palette.raised,
      hoverColor: palette.hover,
      dividerColor: palette.border,
      borderColor: palette['border-strong'],
      progressRailColor: palette.border,
    },
    Button: { fontWeight: '500' },
    Card: { borderRadius: '10px', titleFontSizeMedium: '16px' },
    Dialog: { borderRadius: '10px', titleFontSize: '16px' },
    Message: { maxWidth: '520px', fontSize: '13px' },
    Radio: {
      buttonColorActive: palette['accent-soft'],
      buttonTextColorActive: palette['accent-strong'],
    },
    Form: { labelFontSizeTopMedium: '13px', labelFontWeight: '500' },
  };
}
