import { EmrEndpoint, Refusal } from '../../support/emr-protocol.js';
import { serve } from '../../support/loopback.js';
import { EmrModel } from './emr-model.js';

const signedFor = (service) => `AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/${service}/aws4_request`;

/** One simulated AWS account: a front for moto, with the log and the faults of an EmrEndpoint, and its `model`. */
export async function startFront(motoUrl, account, port) {
  const model = new EmrModel();

  function toMoto({ method, url, headers }, body, target = headers['x-amz-target']) {
    const passed = {
      authorization: headers.authorization,
      'content-type': headers['content-type'],
      'x-amz-target': target,
      'x-moto-account-id': account,
    };
    return fetch(motoUrl + url, {
      method,
      body: body || undefined,
      headers: Object.entries(passed).filter(([, value]) => value),
    });
  }

  const endpoint = new EmrEndpoint(({ action, input }, request) =>
    model.answer(action, input, async (asked, sent) => {
      const answer = await toMoto(request, JSON.stringify(sent), `ElasticMapReduce.${asked}`);
      const text = await answer.text();
      // A 5xx would make the provider retry for an hour.
      if (answer.status >= 500) throw new Refusal('NotSimulated', `moto failed on ${asked}`);
      const output = JSON.parse(text || '{}');
      if (!answer.ok) throw new Refusal(output.__type, output.Message ?? output.message, answer.status);
      return output;
    }),
  );

  async function otherService(request, body, response) {
    const { Action: action, GroupId } = Object.fromEntries(new URLSearchParams(body));
    const call = { action, time: Date.now() };
    endpoint.calls.push(call);
    const holdsGroup = ({ Instances }) => JSON.stringify(Instances).includes(GroupId);
    if (action === 'DeleteSecurityGroup' && model.activeRequests().some(holdsGroup)) {
      call.refused = 'DependencyViolation';
      const error = `<Code>${call.refused}</Code><Message>resource ${GroupId} has a dependent object</Message>`;
      return response.writeHead(400).end(`<Response><Errors><Error>${error}</Error></Errors></Response>`);
    }
    const answer = await toMoto(request, body);
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') ?? 'text/xml' });
    response.end(await answer.text());
  }

  const server = await serve((request, body, response) => {
    const isEmr = request.headers['x-amz-target']?.startsWith('ElasticMapReduce.');
    return isEmr ? endpoint.handle(request, body, response) : otherService(request, body, response);
  }, port);

  /** Calls EMR as someone outside Terraform would. */
  async function emr(action, input) {
    const headers = {
      authorization: signedFor('elasticmapreduce'),
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': `ElasticMapReduce.${action}`,
    };
    const answer = await fetch(server.url, { method: 'POST', headers, body: JSON.stringify(input) });
    if (!answer.ok) throw new Error(`${action} failed: ${await answer.text()}`);
    return answer.json();
  }

  /** Calls EC2 behind the front's back, and resolves to the XML. */
  async function ec2(Action, parameters) {
    const headers = { authorization: signedFor('ec2'), 'content-type': 'application/x-www-form-urlencoded' };
    const body = new URLSearchParams({ Action, Version: '2016-11-15', ...parameters }).toString();
    return (await toMoto({ method: 'POST', url: '/', headers }, body)).text();
  }

  return Object.assign(endpoint, server, { account, model, emr, ec2 });
}
