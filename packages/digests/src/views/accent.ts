type Channels = number[];

/** The darkest light background and the lightest dark one in templates/partials. */
const PAPER = channelsOf('#f1eadf');
const NIGHT = channelsOf('#27221e');
const STEPS = 20;

function channelsOf(colour: string): Channels {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function colourOf(channels: Channels): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** WCAG 2's relative luminance. */
function luminance(channels: Channels): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Channels, b: Channels): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Mixes in black (0) or white (255), as little as gives the contrast. */
function mixedUntil(start: Channels, end: number, background: Channels, least: number): string {
  for (let step = 0; ; step++) {
    const mixed = start.map((channel) => Math.round(channel + ((end - channel) * step) / STEPS));
    if (step === STEPS || contrast(mixed, background) >= least) return colourOf(mixed);
  }
}

/** Shades in which any accent that an operator picks can be read as text. */
export function accentShades(accent: string): { accentOnLight: string; accentOnDark: string } {
  const channels = channelsOf(accent);
  // Brightening first keeps the hue strong, where white alone would wash it out.
  const gain = Math.max(1, 230 / Math.max(1, ...channels));
  const bright = channels.map((channel) => channel * gain);
  return {
    accentOnLight: mixedUntil(channels, 0, PAPER, 4.5),
    accentOnDark: mixedUntil(bright, 255, NIGHT, 7),
  };
}
