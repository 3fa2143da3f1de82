// Every page works without this. It only saves a newcomer from looking for their time zone.
const zones = document.querySelector('select[data-guess-zone]');
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (zones && timeZone) {
  if (![...zones.options].some(({ value }) => value === timeZone)) zones.add(new Option(timeZone));
  zones.value = timeZone;
}
