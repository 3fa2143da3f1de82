import { getContrast, parseToRgba, toHex } from 'color2k';

/** The darkest light background and the lightest dark one in templates/partials. */
const PAPER = '#f1eadf';
const NIGHT = '#27221e';
const STEPS = 20;

/** Mixes in black (0) or white (255), as little as gives the contrast by WCAG 2. */
function mixedUntil(start: number[], end: number, background: string, least: number): string {
  for (let step = 0; ; step++) {
    const mixed = start.map((channel) => Math.round(channel + ((end - channel) * step) / STEPS));
    const colour = toHex(`rgb(${mixed.join(', ')})`);
    if (step === STEPS || getContrast(colour, background) >= least) return colour;
  }
}

/** Shades in which any accent that an operator picks can be read as text. */
export function accentShades(accent: string): { accentOnLight: string; accentOnDark: string } {
  const channels = parseToRgba(accent).slice(0, 3);
  // Brightening first keeps the hue strong, where white alone would wash it out.
  const gain = Math.max(1, 230 / Math.max(1, ...channels));
  const bright = channels.map((channel) => channel * gain);
  return {
    accentOnLight: mixedUntil(channels, 0, PAPER, 4.5),
    accentOnDark: mixedUntil(bright, 255, NIGHT, 7),
  };
}
