export interface SendTimeChoices {
  hours: { hour: number; label: string }[];
  zones: string[];
}

const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  hour,
  label: `${String(hour).padStart(2, '0')}:00`,
}));

/** `zone` is included even if this runtime knows it by another name. */
export function sendTimeChoices(zone: string): SendTimeChoices {
  const zones = [...new Set(['UTC', zone, ...Intl.supportedValuesOf('timeZone')])].sort();
  return { hours: HOURS, zones };
}
