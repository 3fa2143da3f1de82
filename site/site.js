// Every page works without this. It saves a newcomer from looking for their time zone, and a voter
// from waiting for the page to load again.

const zones = document.querySelector('select[data-guess-zone]');
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (zones && timeZone) {
  if (![...zones.options].some(({ value }) => value === timeZone)) zones.add(new Option(timeZone));
  zones.value = timeZone;
}

function showVote(form, vote) {
  for (const button of form.querySelectorAll('[data-vote]')) {
    const isCast = button.dataset.vote === vote;
    button.ariaPressed = String(isCast);
    button.value = isCast ? 'none' : button.dataset.vote;
  }
  form.closest('article').querySelector('[data-vote-hint]')?.remove();
}

async function voteInPlace(event) {
  event.preventDefault();
  const { target: form, submitter } = event;
  const body = new URLSearchParams({ paper: form.elements.paper.value, vote: submitter.value });
  const asking = fetch(form.action, { method: 'POST', body, redirect: 'manual' });
  const response = await asking.catch(() => undefined);
  if (response?.type === 'opaqueredirect') return showVote(form, body.get('vote'));
  // Sent again as a plain form, so that the reader sees what is wrong.
  form.removeEventListener('submit', voteInPlace);
  form.requestSubmit(submitter);
}

for (const form of document.querySelectorAll('[data-votes]'))
  form.addEventListener('submit', voteInPlace);
