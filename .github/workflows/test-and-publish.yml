name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A push waits for the one before, so that an older site never replaces a newer.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian packages the bootloaders and both browsers. As root, ./dev installs without asking.
    container:
      image: debian:bookworm
      options: --shm-size=1g
    timeout-minutes: 60
    env:
      # Firefox refuses to run as root in a home that belongs to the runner's user.
      HOME: /root
    steps:
      - uses: actions/checkout@v5
      - run: ./dev test
      - run: ./dev package
        env:
          # For the picture in a link's preview. With a domain of your own, set the variable.
          DOTCADE_SITE: ${{ vars.DOTCADE_SITE || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive
          path: target/package/*.tar.gz
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  # In the repository's settings, the source for Pages must be "GitHub Actions".
  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
