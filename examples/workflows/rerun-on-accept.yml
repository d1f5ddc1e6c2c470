# Re-runs a pull request's failed check when someone posts an accept line. It checks nothing out and decides nothing:
# the check itself judges the sign-off.
name: Re-run after a sign-off

on:
  issue_comment:
    types: [created]

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # emr-guard's own comment has the line too.
    if: >-
      github.event.issue.pull_request && contains(github.event.comment.body, '/emr-guard accept')
      && !startsWith(github.event.comment.body, '<!-- emr-guard:')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: rerun-${{ github.event.issue.number }}
    steps:
      - uses: actions/github-script@v8
        env:
          WORKFLOW: analyze.yml # the file of the pull request's check
        with:
          script: |
            const { actions, pulls, repos } = github.rest;
            const { repo, issue, payload } = context;
            const access = await repos.getCollaboratorPermissionLevel({ ...repo, username: payload.comment.user.login });
            if (!['admin', 'write'].includes(access.data.permission)) return core.info('The commenter cannot accept.');

            const { head } = (await pulls.get({ ...repo, pull_number: issue.number })).data;
            const query = { ...repo, workflow_id: process.env.WORKFLOW, event: 'pull_request', head_sha: head.sha };
            const latest = async () => (await actions.listWorkflowRuns(query)).data.workflow_runs[0];
            let run;
            // GitHub re-runs only a run that has ended.
            while ((run = await latest()) && run.status !== 'completed') await new Promise((done) => setTimeout(done, 10_000));
            if (run?.conclusion !== 'failure') return core.info('No failed check to re-run.');
            await actions.reRunWorkflowFailedJobs({ ...repo, run_id: run.id });
