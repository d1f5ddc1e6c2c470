# Tags the version in package.json, publishes its release, and moves the major tag that workflows name.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Tag and publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(jq --raw-output .version package.json)"
          # Refused if this version was released from another commit.
          git tag "$tag"
          git push origin "$tag"
          if [[ "$tag" == *-* ]]; then
            gh release create "$tag" --verify-tag --generate-notes --prerelease
          else
            gh release create "$tag" --verify-tag --generate-notes
            git push --force origin "$tag:refs/tags/${tag%%.*}"
          fi
