import type { Wording } from './wording.ts';

// Matched against flattened text, in which each address reads `@` and each host name or link `_`.

export const MAILBOX_FULL: Wording = [
  /\b(mail ?box|mail ?folder|inbox|maildir|account|disk|storage)\b.{0,30}\bfull\b|mailboxfull/,
  /\bfull mailbox|over ?(the |its |their )?(allowed |disk |storage )?quota/,
  /quota.{0,20}(exceed|full|reached|violation)|(exceed|exhaust|overdrawn).{0,30}(quota|storage)/,
  /error writing message: file too large/,
  /out of (storage|disk)|(insufficient|not enough) (\w+ )?(storage|space)|no space left/,
  /(mailbox|storage) (size |space )?(limit|exceed)|mailbox has exceeded|too much mail data/,
  /postfach.{0,20}voll|bo[iî]te.{0,30}pleine|buz[oó]n.{0,20}lleno|ящик.{0,30}переполнен/,
  /メールボックス.{0,12}(一杯|いっぱい|容量)|邮箱.{0,6}(已满|空间不足)/,
];

/** Statements that leave no doubt. They outweigh a status code that says something else. */
export const NO_SUCH_ADDRESS: Wording = [
  /\b(unknown|non-?existent|non-?existing) (or illegal |local[ -]|virtual |email )?(user|recipient|mailbox|account|alias|part|address(?! error))/,
  /\b(user|recipient|mailbox|account|address|addressee|alias)(\(s\)| name)?[ :@<>()"']{1,9}(is |was )?(unknown|not known|not found|not recogni[sz]ed)/,
  /\b(user|recipient|mailbox|account|address|alias)\b.{0,50}\b((does|do|did) not exist|no longer exists?|(could not|cannot) be found)/,
  /\b(user|recipient|mailbox|account|address) not exists?|@[>"' ]{1,3}(does not exist|(was |is )?not found|unknown)/,
  /\bno such (local |email |mail )?(user|recipient|mailbox|account|address|person)/,
  /\bno (mailbox|user|account) (here|found|by that name|with that name)/,
  /recip(ient)?notfound|user_?unknown|unknown_user|nosuchuser/,
  /(user|recipient) does not have an? .{0,30}account|not our customer|not (a )?user of this/,
  /not listed in (the )?(domino directory|public name|name (&|and) address book)/,
  /\binvalid (final delivery )?(recipient|user(id)?\b)|not a (valid|known) (user|mailbox|recipient)/,
  /\brecipient( address| name)?[ @<>]{1,6}(is )?(invalid|not valid)/,
  /no longer (a valid|on (this )?server)|user has moved|unroute?able address/,
  /(benutzer|empfänger|adresse).{0,20}(unbekannt|existiert nicht|nicht gefunden)|unbekannter (benutzer|empfänger)/,
  /(utilisateur|destinataire|adresse).{0,15}(inconnu|introuvable|invalide)|(usuario|destinatario) (desconocido|inexistente)|utente sconosciuto/,
  /(пользователь|адрес|ящик).{0,30}не (существует|найден)|(用户|收件人|地址|邮箱).{0,4}不存在/,
  /(ユーザー?|宛先|あて先|アドレス|ホスト|ドメイン).{0,12}(存在しません|見つかりません|見つからない|不明)|ディレクトリ.{0,12}(ありません|見つかりません)/,
];

export const NO_SUCH_DOMAIN: Wording = [
  /\b(host|domain)( name)?[ :_"']{1,6}(is |was )?(unknown|not found|does not exist|(could not|cannot) be found)/,
  /\bunknown (host|domain)|host or domain name not found|nxdomain|illegal host\/domain|non-existent (domain|hosts)/,
  /(could not|cannot|unable to) find any host named|null ?mx|domain.{0,40}does not accept (e?mail|messages)\b(?! from)/,
  /no such (domain|host)|unroute?able mail domain/,
];

/** The usual words for an unknown address, which some servers also use when refusing a sender. */
export const PROBABLY_NO_SUCH_ADDRESS: Wording = [
  /mailbox (is )?(unavailable|not available)|invalid (mailbox|address)|unavailable (mail )?user/,
  /bad (destination|recipient)|undeliverable address|#5\.1\.0 address rejected/,
  /check (if |that )?(the |your )?(recipient'?s? )?(email )?address (is correct|for typos)/,
  /check the "?(user|host)"? (part|name)/,
];

export const PROBABLY_NO_SUCH_DOMAIN: Wording = [
  /\b(invalid|bad|illegal|unresolvable|unroute?able|dead) (recipient |destination |target |e?mail )?(domain|host)\b(?! in\b| for\b| of\b)/,
  /\bdomain( name)?[ :_"']{1,6}(is |was )?(invalid|not valid|unresolvable|not registered|(does|did) not resolve|no longer exists)/,
  /\bno (valid |usable )?(mx|mail exchangers?|mail servers?|dns records?)\b|\bmx( records?)? (was |is )?(not found|missing)/,
];

/** Too loose to stand alone, but enough beside a status code that says the address is bad. */
export const AGREES_WITH_STATUS: Wording = [
  /(\b(user|recipient|mailbox|account|address|addressee|alias|email)s?|@)[ :@<>"']{1,9}((is|are|was|has been) )?(unknown|invalid|incorrect|malformed|deleted|removed|retired|terminated|closed)\b(?! (it|the|this|your|you)\b)/,
  /(\b(user|recipient|mailbox|account|address|addressee|alias|email)s?|@)[ :@<>"']{1,9}((you|that|is|are|was|were|does|has|may|might|entered|specified) ){0,3}(not|never|no longer) (be |been )?(exist(s|ed)?|found|known|valid|recogni[sz]ed|in use|local|hosted|registered|here)\b/,
  /(^|[:>@] ?)(unknown|invalid|not found|does not exist|gone|moved)[^\p{L}]{0,30}$/u,
  /\b(cannot|could not|unable to|failed to) (find|locate|resolve) (\w+ ){0,2}(user|recipient|mailbox|account|address|@)/,
  /\b(no|invalid|bad|illegal|malformed|wrong) (valid |local |e?mail |destination )?(user|recipient|mailbox|mail ?drop|account|address)(s|es)?\b/,
  /(address|mailbox|recipient) syntax|syntax error|not a valid|mailbox name|(user|recipient|address) lookup failed/,
  /\b(nobody|no[ -]one)\b.{0,20}\b(here|name)|has (moved|left)|no longer (works?|employed|with)\b|not (listed )?in (the |our )?(\w+ )?(directory|table|database)/,
  /inexist|n'existe pas|n[oã]o? existe|non esiste|bestaat niet|onbekend|desconhecido|nie istnieje|neexistuje|okänd|ukjent|ukendt|tuntematon/,
];

/** Amazon SES has stopped mailing the address, and drops whatever else we send to it. */
export const ON_RELAY_LIST: Wording = [
  /\bon the (account-level )?suppression list|has suppressed sending to this address/,
];

/** The mailbox exists, and may be opened again. */
export const MAILBOX_CLOSED: Wording = [
  /\b(user|recipient|mailbox|account|address)\b.{0,50}\b(disabled|inactive|suspended|deactivated|discontinued|locked|frozen|expired|not active)/,
  /\b(disabled|inactive|suspended|locked) (user|recipient|mailbox|account)/,
  /due to (extended )?inactivity|has an unpaid/,
];

/** Passing trouble that is often worded, or coded, like a refusal. */
export const TRY_LATER: Wording = [
  /gr[ae]y[ -]?list|postgrey/,
  /receiving (e?mail|messages) (at a rate|too quickly)|recipient thread limit/,
  /receiv(e|ing) (limit|rate|quota)|recipient('s| is| has exceeded)? (\w+ )?rate ?limit/,
];

/** A server gave up waiting, so whatever it met along the way was temporary. */
export const GAVE_UP: Wording = [
  /retry time(out)? (exceeded|not reached)|failing for a long time|too long in (the )?queue|queue too long/,
  /(delivery|message|envelope|queue)( time| has)? ?expired|message too old|queue\.expired/,
  /(could not|unable to) (be )?(deliver|send)(ed)?( message| mail)? (for|after|within) (the last |more than )?\d/,
  /(host|domain) not found, try again|temporar(y|ily) (\w+ )?(fail|error|unavailable|problem)/,
];

export const PATH_TROUBLE: Wording = [
  /connection (\w+ )?(refused|reset|timed out|dropped)|timed? ?out|no route to host|unreachable|not reachable/,
  /(unable|failed|not able) to (connect|establish)|did not accept our requests to connect/,
  /(mail|routing|forwarding) loop|loops back|too many hops|hop count/,
];
