import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classifyReply, type ReplyKind } from '../../src/bounces/classify-reply.ts';

const REPLIES: Record<ReplyKind, string[]> = {
  hard: [
    '550 5.1.1',
    '550 5.1.1 <ada@lab.example>: Recipient address rejected: User unknown in relay recipient table',
    '550-5.1.1 The email account that you tried to reach does\r\n550-5.1.1 not exist.\r\n550 5.1.1 See https://help.example/spam',
    '550-The mailbox does\r\n550 not exist',
    '550 5.4.1 Recipient address rejected: Access denied. AS(201806281)',
    '550 5.7.1 No such user!',
    '550 5.2.1 <ada@lab.example>... User Unknown',
    "554 delivery error: dd This user doesn't have a lab.example account (ada@lab.example) [0]",
    '552 1 Requested mail action aborted, mailbox not found',
    '550 5.5.0 Requested action not taken: mailbox unavailable',
    '550 Message was not accepted -- invalid mailbox. Local mailbox ada@lab.example is unavailable: user not found',
    '550 Invalid Recipient - https://help.example/550',
    '550 #5.1.0 Address rejected.',
    '550 Unrouteable address',
    '556 5.1.10 Domain publishes a null MX',
    'Host or domain name not found. Name service error for name=lab.example type=A: Host not found (5.4.4)',
    '550 5.4.310 DNS domain lab.example does not exist',
    'Sorry, no mailbox here by that name. (#5.1.1)',
    'User Ada (ada@lab.example) not listed in Domino Directory',
    '550 <spam@blocked.example> is not a valid mailbox',
    'host dnsbl.lab.example[10.4.2.2] said: 550 unknown user',
    '550 Empfänger unbekannt',
    '550 5.1.1 Utilisateur inconnu',
    '550 5.1.1 <ada@lab.example>: Recipient address rejected',
    'host mx.lab.example[192.0.2.1] said: 550 5.1.1 (in reply to RCPT TO command)',
    '550 5.1.1 This address is no longer in use',
    '550 5.1.1 We could not find that mailbox',
    '501 5.1.3 Bad address syntax',
    '551 5.1.6 Ada has left the institute',
    '550 5.1.1 Gebruiker onbekend',
    '550 5.4.4 Invalid domain',
    '550 5.1.2 Bad destination host',
    '554 5.4.4 The domain has no MX record',
    '550 Recipient domain is not valid',
    'Amazon SES did not send it because it is on the suppression list for your account (5.1.1)',
  ],
  soft: [
    '',
    '550 Computer says no',
    '554 5.0.0 Transaction failed',
    '550 Refused by 10.5.1.1',
    '550 Sorry, <user-unknown@no-such-user.example>',
    '450 4.1.1 <ada@lab.example>: Recipient address rejected: User unknown in local recipient table',
    '450 4.1.2 <ada@lab.example>: Recipient address rejected: Domain not found',
    '450 4.7.1 <ada@lab.example>: Recipient address rejected: Greylisted for 5 minutes',
    '451 4.7.1 Your IP address is greylisted, try again later',
    '451 4.7.500 Server busy',
    '452 4.2.2 The email account that you tried to reach is over quota',
    '552 5.2.2 Quota exceeded (mailbox for user is full)',
    '550 5.1.1 Mailbox full',
    'cannot update mailbox for user ada. error writing message: File too large (5.2.2)',
    '554 Could not send: user is over quota',
    '552 Requested mail action aborted: exceeded storage allocation',
    '550 5.2.1 The email account that you tried to reach is disabled',
    '550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents delivery',
    '550 5.2.122 The recipient is over their hourly receive limit',
    '550 invalid mailbox. Local mailbox ada@lab.example is unavailable: account is disabled',
    "5.1.0 - Unknown address error 550-'Nope'",
    'Host or domain name not found. Name service error for name=lab.example type=MX: Host not found, try again',
    '554 5.4.14 Hop count exceeded - possible mail loop',
    '550 5.4.4 Unable to route',
    '501 5.5.4 Invalid domain name',
  ],
  blocked: [
    '554 5.7.1 <ada@lab.example>: Relay access denied',
    '454 4.7.1 <ada@lab.example>: Relay access denied',
    '554 5.7.1 <ada@lab.example>: Recipient address rejected: Access denied',
    '550 5.1.1 Relaying not allowed',
    "553 sorry, that domain isn't in my list of allowed rcpthosts",
    '530 5.7.0 Authentication required',
    '530 Must issue a STARTTLS command first',
    '550 5.1.0 <digest@us.example>: Sender address rejected: User unknown in virtual mailbox table',
    '450 4.1.8 <digest@us.example>: Sender address rejected: Domain not found',
    '553 5.7.1 <digest@us.example>: Sender address rejected: not owned by user ada',
    '550-Verification failed for <digest@us.example>\n550-No such user here\n550 Sender verify failed',
    '553 Domain of sender address digest@us.example does not exist',
    '550 unknown user (in reply to MAIL FROM command)',
    '450 4.7.25 Client host rejected: cannot find your hostname, [192.0.2.1]',
    '504 5.5.2 <box>: Helo command rejected: need fully-qualified hostname',
    '554 Service unavailable; 192.0.2.1 blocked using list.example',
    '550 Requested action not taken: mailbox unavailable\n550 Reject due to policy restrictions',
    '554 Message rejected: Email address is not verified',
    '550 5.7.515 Access denied, the domain does not meet the required authentication level',
    '550 5.1.1 Blocked by local policy',
    '550 5.7.26',
    '550 5.1.1 <ada@lab.example> 192.0.2.1 wrote to too many recipients this hour',
    '550 5.1.1 Too many invalid recipients from 192.0.2.1',
    '550 5.1.1 Declined under the preferences that this recipient has set',
    '550 5.1.1 The recipient takes nothing from unknown contacts',
    '550 5.1.1 Signature not valid',
    '550 5.1.1 Computer says no',
    '550 5.1.1 收件人拒收',
    '553 https://help.example/why (5.1.3)',
    '553 https://www.spamhaus.example/query/192.0.2.1',
    '550 Mailbox unavailable, see https://dnsbl.example/lookup',
    '550 5.1.1 zen.list.example',
    '550 5.1.8 Invalid domain',
    '535 Invalid user name or password',
    '550 5.7.8 Unknown user',
    '553 5.7.1 <digest@us.example>... Domain does not exist',
  ],
  content: [
    '552 5.3.4 Message size exceeds fixed maximum message size',
    '552 Message too large',
    '550 5.2.3 RESOLVER.RST.RecipSizeLimit',
    '554 5.6.0 Cannot convert',
    '554 5.7.1 Virus found',
    '550 5.7.1 Message rejected as spam by Content Filtering',
    '500 Line too long',
  ],
  quota: [
    '550 5.4.5 Daily user sending limit exceeded',
    '550-5.4.5 Daily SMTP relay\r\n550 5.4.5 limit exceeded for user',
    '454 Throttling failure: Maximum sending rate exceeded.',
    '454 Throttling failure: Daily message quota exceeded.',
    '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException',
    '432 4.3.2 Concurrent connections limit exceeded',
    '432 4.3.2 STOREDRV.ClientSubmit; sender thread limit exceeded',
    '421 4.4.2 Message submission rate for this client has exceeded the configured limit',
    '450 4.7.1 Error: too much mail from 192.0.2.1',
    '421 4.7.0 Error: too many connections from 192.0.2.1',
  ],
};

describe.each(Object.entries(REPLIES))('a %s reply', (kind, replies) => {
  it.each(replies)('%j', (reply) => {
    expect(classifyReply(reply)).toBe(kind);
  });
});

it('never takes a temporary reply for a bad address', () => {
  const words = REPLIES.hard.map((reply) => reply.replace(/^5\d\d/, ''));
  fc.assert(
    fc.property(fc.constantFrom(421, 450, 451, 452), fc.constantFrom(...words), (code, text) => {
      expect(classifyReply(`${code} ${text}`)).not.toBe('hard');
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('gives the same answer whatever the address is', () => {
  const word = fc.constantFrom('spam', 'blocked', 'unknown', 'full', 'dkim', '5.1.1', '450');
  const replies = Object.values(REPLIES).flat();
  const reply = fc.constantFrom(...replies.filter((each) => each.includes('ada@lab.example')));
  fc.assert(
    fc.property(reply, word, word, (text, local, domain) => {
      const renamed = text.replaceAll('ada@lab.example', `${local}@${domain}.example`);
      expect(classifyReply(renamed)).toBe(classifyReply(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each(['a', 'a.', '@', ' ', '5.', 'user '])('copes with %j a million times', (piece) => {
  expect(classifyReply(piece.repeat(1e6))).toBe('soft');
});
