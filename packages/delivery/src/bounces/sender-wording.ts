import type { Wording } from './wording.ts';

// Matched against flattened text, in which each address reads `@` and each host name or link `_`.

export const SENDING_QUOTA: Wording = [
  /\b(sending|submission|relay|outbound|outgoing) (\w+ )?(quota|limit|rate)|submissionquotaexceeded/,
  /\b(daily|hourly|monthly) (\w+ ){0,3}(quota|limit)|throttling failure/,
  /concurrent connections? limit|sender thread limit|too many (\w+ ){0,2}(connections|sessions)/,
  /too (much|many) (e?mails?|messages) (from|sent|per|in)|sending too (fast|quickly|many)/,
  /(e?mails|messages|recipients) per (second|minute|hour|day)|\b(sender|sasl login name)[ @<>]{1,5}(has |is )?(exceeded|over|quota|rate)/,
  /\brate ?limit (exceeded|reached)|too many (\w+ ){0,2}(recipients|rcpts?|users|addresses)/,
];

export const BAD_CONTENT: Wording = [
  /\b(message|e?mail|headers?|lines?|attachment)\b.{0,20}\btoo (large|big|long)\b(?! in)/,
  /(message|e?mail) (file )?(size|length).{0,30}(exceed|limit)|exceeds? .{0,30}(message size|maximum (\w+ )?size)/,
  /(?<!mailbox )size limit exceeded|exceeds (the )?size limit|sizelimit/,
  /\bvirus|malware|infected|phishing|potential security issue/,
  /(banned|illegal|forbidden|blocked|prohibited|unacceptable|spam(-like|my)?|invalid) (attachment|file|content|url|header)/,
  /content (filter|reject|restriction|policy|not allowed)|(due to|because of|based on) (its |the |message )?content/,
  /spam (score|message rejected|detected)|(as|like|probable|suspected|contains?|to be) spam\b/,
  /(is not|not) rfc ?\d{3,4} compliant|bare (line ?feeds?|lf)|(malformed|missing|duplicate) (\w+ )?header/,
];

/** These outweigh "user unknown", which servers also say of a sender that they cannot verify. */
export const SENDER_REFUSED: Wording = [
  /\bsender('s)?( email)?( address| domain| ip| id)?[ :@<>_]{1,9}(is |was |has been )?(rejected|refused|denied|blocked|invalid|unknown|not |does not|must|verif)/,
  /\b(invalid|unknown|bad|unverified|blocked|banned|unauthori[sz]ed|unrouteable) (\w+ )?(sender|from\b|return|helo|ehlo)/,
  /(domain|address) of (the )?sender|verify (the )?sender|envelope (sender|from)|(?<!after |to |> )mail from (address|domain)/,
  /\b(from|return|originator)[ -](address|path|domain|header)|\byour (email )?(address|domain|account|ip|host|server|network|isp)\b/,
  /client host|unverified client|helo command rejected|\b(helo|ehlo) (name|host|arg)|sending (ip|mta|server|domain)/,
  /relay(ing)? (access |is |mail )?(denied|not (permitted|allowed)|prohibited)|(unable|permitted|allowed|not) (to )?relay|no relay|not a gateway|rcpthosts/,
  /authentication (is )?(required|fail|unsuccessful|check|needed)|(not|must|please|must be) authenticated?|unauthenticated|authrequired|smtp auth/,
  /\b(user( ?name)?|login) (or|and) password|(bad|invalid) credentials|only registered users/,
  /(must issue|requires?) (a )?(start)?tls|tls (is )?required|encryption (is )?required/,
  /\b(spf|dkim|dmarc|rdns|ptr|rbl|dnsbl|uribl)\b|reverse[ -](dns|lookup|hostname)|find your hostname/,
  /(black|block|deny)[ -]?list|spamhaus|spamcop|reputation|unsolicited|dynamic ip|\b(blocked|listed) (using|at|by|on)\b/,
  /not (allowed|authori[sz]ed|permitted) to send|sendasdenied|not owned by|address is not verified|sending (paused|suspended)/,
  /\bip( address)?\b.{0,30}\b(blocked|banned|listed|rejected|denied)|user complaints/,
];

/** A refusal with no more said. It outweighs a status code, but not "user unknown". */
export const POLICY_REFUSAL: Wording = [
  /\bpolic(y|ies)\b|\bspam|\babuse|\bjunk\b|\bu[bc]e\b|\bbulk\b|\bfilter(ed|ing|s)?\b/,
  /\b(blocked|blocking|banned|prohibited|forbidden|not (allowed|permitted|authori[sz]ed))\b/,
  /(?<!permission )\bdenied\b|(not have|no) permission to (post|send)|security reasons|(mail flow|transport) rule/,
  /\b(message|e?mail) (was |has been |is )?(rejected|refused)(?! by (the )?(recipient|server|remote))|not accepting (e?mail|messages) from/,
  /受信.{0,4}拒否|迷惑メール/,
];

/** In a link or a host name, which is all that some servers give as their reason. */
export const BLOCKLIST_NAME: Wording = [
  /spamhaus|spamcop|sorbs|barracudacentral|uceprotect|abuseat|abusix|senderscore|reputation/,
  /(black|block|deny)-?list|delist|\b(dns|r|s|x|p|uri|sur)bl\b|[?&]ip=/,
];

/** Where Postfix, Exim, qmail, Yahoo and Sendmail say that no recipient had yet been named. */
export const BEFORE_RECIPIENT: Wording = [
  /(after|in reply to) (pipelined )?(mail from|helo|ehlo|initial connection)|refused to talk to me/,
  /but (sender|my name) was rejected|but greeting failed|\[mail_from\]|>>> (mail from|helo|ehlo)[^>]{0,80}>?[^>]{0,40}<<< 5/,
];
