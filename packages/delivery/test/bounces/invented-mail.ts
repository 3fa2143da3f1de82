export const TOKEN = 'offprint.42.0123456789abcdef0123';
export const READER = 'ada@lab.example';

/** Its titles are worded like bounces, so a test fails if they are taken for evidence. */
export const DIGEST_TEXT = '550 5.1.1 User Unknown: No Such User in Federated Learning';

export const DIGEST = `From: Offprint <digest@us.example>
To: ${READER}
Subject: User Unknown, and 9 more papers
Message-ID: <${TOKEN}@us.example>
X-Offprint-Delivery: ${TOKEN}

${DIGEST_TEXT}
`;

export function mail(body: string, headers: Record<string, string> = {}): string {
  const all = { From: 'MAILER-DAEMON@mx.example', To: 'digest@us.example', ...headers };
  return `${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('')}\n${body}\n`;
}

export function multipart(
  type: string,
  parts: [contentType: string, body: string][],
  headers: Record<string, string> = {},
): string {
  const body = parts.map(([contentType, text]) => `--b\nContent-Type: ${contentType}\n\n${text}\n`);
  return mail(`${body.join('')}--b--`, {
    'Content-Type': `multipart/${type}; boundary="b"`,
    ...headers,
  });
}

export function statusReport(fields: string, text = 'See the attached report.'): string {
  return multipart('report; report-type=delivery-status', [
    ['text/plain', text],
    ['message/delivery-status', `Reporting-MTA: dns; mx.example\n\n${fields}`],
    ['message/rfc822', DIGEST],
  ]);
}

export function failed(status: string, diagnostic = ''): string {
  const code = diagnostic && `Diagnostic-Code: smtp; ${diagnostic}\n`;
  return `Final-Recipient: rfc822; ${READER}\nAction: failed\nStatus: ${status}\n${code}`;
}
